// Torches and lamps, looked up by cell. engine/render/light_grid.cpp fills the tables.

uniform isampler2D u_light_cells;  // For each cell: its first texel in u_lights, and how many lights.
uniform samplerBuffer u_lights;    // Three texels each: position and 1 / radius², colour, reach.
uniform vec3 u_light_origin;
uniform float u_light_cell_size;
uniform float u_light_spill;

// A lamp's light on a surface. It wraps a little past the horizon, in place of bounced light.
float lamp(vec3 to_lamp, vec3 normal, float inverse_square_radius) {
    float square = dot(to_lamp, to_lamp);
    float window = max(1.0 - square * inverse_square_radius, 0.0);
    float facing = max(dot(normal, to_lamp) * inversesqrt(square + 1e-4) * 0.8 + 0.2, 0.0);
    return facing * window * window / (1.0 + 0.22 * square);
}

vec3 lamplight(vec3 position, vec3 normal) {
    position -= u_light_origin;
    ivec2 last_cell = textureSize(u_light_cells, 0) - 1;
    ivec2 cell = clamp(ivec2(position.xz / u_light_cell_size), ivec2(0), last_cell);
    ivec2 list = texelFetch(u_light_cells, cell, 0).xy;

    vec3 total = vec3(0.0);
    for (int i = 0; i < list.y; ++i) {
        int texel = list.x + 3 * i;
        vec4 source = texelFetch(u_lights, texel);
        vec3 colour = texelFetch(u_lights, texel + 1).rgb;
        vec4 reach = texelFetch(u_lights, texel + 2);

        vec2 outside = position.xz - clamp(position.xz, reach.xy, reach.zw);
        float spill = max(1.0 - length(outside) / u_light_spill, 0.0);
        total += colour * (spill * spill * lamp(source.xyz - position, normal, source.w));
    }
    return total;
}
