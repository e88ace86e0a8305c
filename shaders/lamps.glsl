// Torches and lamps, looked up by cell. engine/render/lamp_grid.cpp and lamp_table.cpp fill the
// tables.

#include "lamp_shadow.glsl"
#include "shading.glsl"
#include "view.glsl"

uniform usampler2DArray u_lamp_cells;  // For each cell: eight 16-bit slots, ended by 0.
uniform samplerBuffer u_lamps;  // For each slot: position, 1 / radius^2; colour, rhythm; shadow.
uniform samplerBuffer u_horizons;  // For each slot, a texel for each direction.
uniform vec3 u_lamp_origin;     // The cell where the camera's chunk starts, and storey 0's layer.
uniform vec2 u_lamp_sizes;      // Of a cell and a storey, in metres.
uniform vec2 u_lamp_heights;  // Lamps below or above these are on floors that are not drawn.
uniform vec2 u_lamp_area[2];  // The table is read only between these corners.
uniform uvec4 u_flicker;      // A byte for each rhythm.

const int horizon_directions = 128;

// 1 if nothing stands between a lamp and a point that is `reach` away and `rise` above it.
// engine/scene/lighting/horizon.h explains the directions, and how reach is measured.
float clears(int slot, float direction, float reach, float rise) {
    // The wall along this ray and along the next; then the lintel, and its slope.
    int ray = int(floor(direction)) & (horizon_directions - 1);
    vec4 found = texelFetch(u_horizons, slot * horizon_directions + ray);

    float wall = mix(found.x, found.y, fract(direction));
    float under_lintel = clamp((found.w * reach - rise) * 4.0 + 1.0, 0.0, 1.0);
    return clamp((1.0 - wall * reach) * 12.0, 0.0, 1.0) *
           (found.z * reach < 1.0 ? 1.0 : under_lintel);
}

float past_walls(int slot, vec3 from_lamp) {
    float reach = abs(from_lamp.x) + abs(from_lamp.z) + 1e-4;
    float x = from_lamp.x / reach;
    float direction = (from_lamp.z >= 0.0 ? 1.0 - x : 3.0 + x) * float(horizon_directions / 4);

    float lit = clears(slot, direction, reach, from_lamp.y);
#if QUALITY > 0
    // Softened inward only: a penumbra that spread outward would reach round walls.
    lit *= (1.0 + clears(slot, direction - 0.7, reach, from_lamp.y) +
            clears(slot, direction + 0.7, reach, from_lamp.y)) / 3.0;
#endif
    return lit;
}

// Picking a byte out is far quicker for a software renderer than indexing an array of uniforms.
float flicker(int rhythm) {
    uvec2 half_of = rhythm < 8 ? u_flicker.xy : u_flicker.zw;
    uint word = (rhythm & 4) == 0 ? half_of.x : half_of.y;
    return 0.75 + float(int(word >> ((rhythm & 3) * 8)) & 255) / 512.0;
}

vec3 lamplight(Surface surface) {
    // Seen from a little way out, the two faces of a wall are on different sides of its middle, and
    // a floor's joints are in the storey above it. Never look down: a wall's foot has bevels.
    vec3 probe = surface.position + surface.normal * vec3(0.2, 0.0, 0.2);
    probe.y += 0.05 + 0.1 * max(surface.normal.y, 0.0);
    ivec3 cell = ivec3(floor(probe.xzy / u_lamp_sizes.xxy) + u_lamp_origin);
    ivec3 size = textureSize(u_lamp_cells, 0);
    if (cell.z < 0 || cell.z >= size.z || !is_within(probe.xz, u_lamp_area[0], u_lamp_area[1])) {
        return vec3(0.0);
    }
    uvec4 list = texelFetch(u_lamp_cells, ivec3(cell.xy & (size.xy - 1), cell.z), 0);

    if (list.x == 0u) {
        return vec3(0.0);
    }

    // With the test at the top, a software renderer would run the body once more, to no effect.
    vec3 total = vec3(0.0);
    do {
        int slot = int(list.x & 65535u);
        vec4 source = texelFetch(u_lamps, 3 * slot);
        vec4 colour = texelFetch(u_lamps, 3 * slot + 1);

        // A lamp is stored relative to its own chunk, and reaches no more than half way across one.
        vec3 from_lamp = probe - source.xyz;
        from_lamp.xz -= round(from_lamp.xz / chunk_size) * chunk_size;
        vec3 to_lamp = probe - surface.position - from_lamp;

        float light = lamp_on(surface, to_lamp, source.w) * past_walls(slot, from_lamp);
        light *= step(u_lamp_heights.x, source.y) * step(source.y, u_lamp_heights.y);
#if QUALITY == 2
        if (light > 0.0) {
            vec3 shadow = texelFetch(u_lamps, 3 * slot + 2).xyz;
            light *= past_furniture(shadow, -to_lamp, surface.normal);
        }
#endif
        total += colour.rgb * (light * flicker(int(colour.w)));
        list = (list >> 16) | uvec4(list.yzw << 16, 0u);
    } while (list.x != 0u);
    return total;
}
