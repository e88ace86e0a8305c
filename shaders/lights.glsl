// Torches and lamps, looked up by cell. engine/render/light_grid.cpp fills the tables.

uniform usampler2DArray u_light_cells;  // For each cell: eight 16-bit light numbers, ended by 0.
uniform samplerBuffer u_lights;  // Three texels each: position and 1 / radius², colour, reach.
uniform vec3 u_light_origin;     // The cell where the camera's chunk starts, and storey 0's layer.
uniform vec3 u_light_sizes;      // Of a cell, a chunk and a storey, in metres.
uniform float u_light_spill;

// A lamp's light on a surface. It wraps a little past the horizon, in place of bounced light.
float lamp(vec3 to_lamp, vec3 normal, float inverse_square_radius) {
    float square = dot(to_lamp, to_lamp);
    float window = max(1.0 - square * inverse_square_radius, 0.0);
    float facing = max(dot(normal, to_lamp) * inversesqrt(square + 1e-4) * 0.8 + 0.2, 0.0);
    return facing * window * window / (1.0 + 0.22 * square);
}

vec3 lamplight(vec3 position, vec3 normal) {
    // A floor belongs to the storey above it, and a ceiling to the one below.
    float height = position.y + 0.05 + 0.1 * normal.y;
    ivec3 cell = ivec3(floor(vec3(position.xz, height) / u_light_sizes.xxz) + u_light_origin);
    ivec3 size = textureSize(u_light_cells, 0);
    if (cell.z < 0 || cell.z >= size.z) {
        return vec3(0.0);
    }
    uvec4 list = texelFetch(u_light_cells, ivec3(cell.xy & (size.xy - 1), cell.z), 0);

    // A cell's lights are relative to that cell's own chunk.
    position.xz -= floor(position.xz / u_light_sizes.y) * u_light_sizes.y;

    // Light spills through a doorway onto the floor, but not round to the outside of a wall.
    float spill_reach = mix(0.3, u_light_spill, smoothstep(0.65, 0.8, abs(normal.y)));

    vec3 total = vec3(0.0);
    for (; list.x != 0u; list = (list >> 16) | uvec4(list.yzw << 16, 0u)) {
        int texel = 3 * int(list.x & 65535u);
        vec4 source = texelFetch(u_lights, texel);
        vec3 colour = texelFetch(u_lights, texel + 1).rgb;
        vec4 reach = texelFetch(u_lights, texel + 2);

        vec2 outside = position.xz - clamp(position.xz, reach.xy, reach.zw);
        float spill = max(1.0 - length(outside) / spill_reach, 0.0);
        total += colour * (spill * spill * lamp(source.xyz - position, normal, source.w));
    }
    return total;
}
