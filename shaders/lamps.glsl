// Torches and lamps, looked up by cell. engine/render/lamp_pages.cpp and lamp_table.cpp fill the
// tables.

#include "lamp_shadow.glsl"
#include "shading.glsl"
#include "data_texture.glsl"
#include "view.glsl"

uniform usampler2D u_lamp_pages;  // For each storey of each chunk: its page of cells.
uniform usampler2D u_lamp_cells;  // For each cell: eight 16-bit slots, ended by 0.
uniform usampler2D u_lamps;       // For each slot: a record, as in engine/render/lamp_table.h.
uniform usampler2D u_polar_maps;  // For each slot: four 16-bit floats for each direction.
uniform vec3 u_first_page;    // Its chunk, counted from the camera's, and its storey.
uniform vec3 u_page_counts;   // Along X, along Z, and upward.
uniform vec2 u_lamp_heights;  // Lamps below or above these are on floors that are not drawn.
uniform uvec4 u_flicker;      // A byte for each rhythm.

// As in engine/core/coordinates.h and engine/scene/lighting/polar_shadow_map.h.
const float cell_size = 4.0;
const float storey_height = 4.0;
const int polar_directions = 128;

// GLSL 330 has no unpackHalf2x16. Each number's bits are moved to their places in a 32-bit float,
// which leaves it too small by the difference between the two formats' exponent biases.
vec4 unpack_halves(uvec2 words) {
    ivec4 high = ivec4(words.x << 16, words.x, words.y << 16, words.y) & ~65535;
    return intBitsToFloat(high >> 3 & ~0x70000000) * exp2(112.0);
}

// 1 if nothing stands between a lamp and a point that is `reach` away and `rise` above it.
// engine/scene/lighting/polar_shadow_map.h explains the directions, and how reach is measured.
float clears(int slot, float direction, float reach, float rise) {
    // The wall along this ray and along the next; then the lintel, and its slope.
    int ray = int(floor(direction)) & (polar_directions - 1);
    uvec2 words = texelFetch(u_polar_maps, texel_of(slot * polar_directions + ray), 0).xy;
    vec4 found = unpack_halves(words);

    float wall = mix(found.x, found.y, fract(direction));
    float under_lintel = clamp((found.w * reach - rise) * 4.0 + 1.0, 0.0, 1.0);
    return clamp((1.0 - wall * reach) * 12.0, 0.0, 1.0) *
           (found.z * reach < 1.0 ? 1.0 : under_lintel);
}

float past_walls(int slot, vec3 from_lamp) {
    float reach = abs(from_lamp.x) + abs(from_lamp.z) + 1e-4;
    float x = from_lamp.x / reach;
    float direction = (from_lamp.z >= 0.0 ? 1.0 - x : 3.0 + x) * float(polar_directions / 4);

    float lit = clears(slot, direction, reach, from_lamp.y);
#if QUALITY > 0
    // Softened inward only: a penumbra that spread outward would reach round walls.
    if (lit > 0.0) {
        lit *= (1.0 + clears(slot, direction - 0.7, reach, from_lamp.y) +
                clears(slot, direction + 0.7, reach, from_lamp.y)) / 3.0;
    }
#endif
    return lit;
}

// Picking a byte out is far quicker for a software renderer than indexing an array of uniforms.
float flicker(int rhythm) {
    uvec2 half_of = rhythm < 8 ? u_flicker.xy : u_flicker.zw;
    uint word = (rhythm & 4) == 0 ? half_of.x : half_of.y;
    return 0.75 + float(int(word >> ((rhythm & 3) * 8)) & 255) / 512.0;
}

uvec4 lamps_at(vec3 point) {
    const float side = chunk_size / cell_size;
    vec3 cell = floor(point.xzy / vec3(cell_size, cell_size, storey_height));
    vec2 chunk = floor(cell.xy / side);
    vec3 entry = vec3(chunk, cell.z) - u_first_page;
    if (any(lessThan(entry, vec3(0.0))) || any(greaterThanEqual(entry, u_page_counts))) {
        return uvec4(0u);
    }
    float index = (entry.z * u_page_counts.y + entry.y) * u_page_counts.x + entry.x;
    int page = int(texelFetch(u_lamp_pages, texel_of(int(index)), 0).x);
    vec2 within = cell.xy - chunk * side;
    int place = page * int(side * side) + int(within.y * side + within.x);
    return texelFetch(u_lamp_cells, texel_of(place), 0);
}

struct Lamp {
    vec3 position;
    vec3 colour;
    float radius;
    int rhythm;
    vec2 shadow;  // Its place in the atlas, and how dark its shadows are.
};

Lamp fetch_lamp(int slot) {
    ivec4 words = ivec4(texelFetch(u_lamps, texel_of(slot), 0));
    vec2 plan = vec2(ivec2(words.x, words.x >> 16) & 65535) * (chunk_size / 65536.0);
    vec3 bytes = vec3(ivec3(words.z, words.z >> 8, words.z >> 16) & 255);
    return Lamp(vec3(plan.x, intBitsToFloat(words.y), plan.y),
                bytes * intBitsToFloat(words.z >> 1 & 0x7F800000), float(words.w & 65535) / 256.0,
                words.w >> 16 & 15, vec2(words.w >> 20 & 31, float(words.w >> 25 & 127) / 127.0));
}

vec3 lamplight(Surface surface) {
    // Seen from a little way out, the two faces of a wall are on different sides of its middle, and
    // a floor's joints are in the storey above it. Never look down: a wall's foot has bevels.
    vec3 probe = surface.position + surface.normal * vec3(0.2, 0.0, 0.2);
    probe.y += 0.05 + 0.1 * max(surface.normal.y, 0.0);
    uvec4 list = lamps_at(probe);
    if (list.x == 0u) {
        return vec3(0.0);
    }

    // With the test at the top, a software renderer would run the body once more, to no effect.
    vec3 total = vec3(0.0);
    do {
        int slot = int(list.x & 65535u);
        Lamp lamp = fetch_lamp(slot);

        // A lamp is stored relative to its own chunk, and reaches no more than half way across one.
        vec3 from_lamp = probe - lamp.position;
        from_lamp.xz -= round(from_lamp.xz / chunk_size) * chunk_size;
        vec3 to_lamp = probe - surface.position - from_lamp;

        bool is_drawn = lamp.position.y >= u_lamp_heights.x && lamp.position.y <= u_lamp_heights.y;
        if (is_drawn && may_light(surface, to_lamp, lamp.radius)) {
            float light = past_walls(slot, from_lamp);
            if (light > 0.0) {
                light *= lamp_on(surface, to_lamp, 1.0 / (lamp.radius * lamp.radius));
#if QUALITY == 2
                light *= past_furniture(vec3(lamp.shadow, lamp.radius), -to_lamp, surface.normal);
#endif
                total += lamp.colour * (light * flicker(lamp.rhythm));
            }
        }
        list = (list >> 16) | uvec4(list.yzw << 16, 0u);
    } while (list.x != 0u);
    return total;
}
