// The crag that a level stands on. Each instance is a cell of 3 x 3 squares, whose corners come
// with their distances from the building: see engine/scene/bedrock.h. It is lit by surface.frag.

#include "noise.glsl"
#include "view.glsl"

layout(location = 0) in ivec2 a_cell;  // Counted from the corner of the camera's chunk.
layout(location = 1) in uvec4 a_distances;  // A row in each, of a byte for each corner.

uniform ivec2 u_first_corner;  // The camera's chunk's place in the lattice, which may wrap round.
uniform vec3 u_bedrock;        // The floor's height, a cell's side, and what 127 means.
uniform float u_raised;        // The height of a corner whose top bit is set.
uniform vec3 u_turf;
uniform vec3 u_rock;

centroid out vec3 v_position;
centroid out vec3 v_normal;
centroid out vec3 v_colour;
centroid out vec3 v_emission;
centroid out vec2 v_uv;

vec4 patches(ivec2 point) {
    return value_noise(point >> 2, vec2(point & 3) / 4.0);
}

// Level beside the walls, then a lumpy rim, and terraces down into the mist.
float height_at(float reach, vec4 chance) {
    float rim = smoothstep(1.9, 2.8, reach) * chance.z * chance.z * 0.6;
    float drop = 2.3 * smoothstep(3.0, 3.5, reach) + 2.6 * smoothstep(4.9, 5.4, reach);
    return mix(rim - drop * (0.85 + 0.3 * chance.w) - 0.045, -9.0, smoothstep(6.3, 6.7, reach));
}

vec3 corner_at(ivec2 corner) {
    ivec2 point = a_cell * 3 + corner;
    vec4 chance = hash(u_first_corner + point);
    uint bits = a_distances[corner.y] >> (8 * corner.x);
    float reach = float(bits & 127u) / 127.0 * u_bedrock.z;

    // Corners under the walls stay put, so that the rock meets them and leaves stairs open.
    float freedom = smoothstep(0.8, 2.6, reach);
    reach += (patches(u_first_corner + point).x - 0.5) * 2.4 * freedom;
    vec2 plan = (vec2(point) + (chance.xy - 0.5) * 0.62 * freedom) * (u_bedrock.y / 3.0);
    float height = (bits & 128u) != 0u ? u_raised : height_at(reach, chance);
    return vec3(plan.x, u_bedrock.x + height, plan.y);
}

void main() {
    int triangle = gl_VertexID / 3;
    ivec2 square = ivec2(triangle / 2 % 3, triangle / 6);
    ivec2 point = u_first_corner + a_cell * 3 + square;
    vec4 chance = hash(point + ivec2(977, 0));

    // A triangle is three of the square's corners. Which diagonal parts the two is left to chance.
    const ivec2 round_square[4] = ivec2[](ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, 0));
    int first = 2 * (triangle & 1) + (chance.x < 0.5 ? 0 : 1);
    vec3 a = corner_at(square + round_square[first]);
    vec3 b = corner_at(square + round_square[(first + 1) & 3]);
    vec3 c = corner_at(square + round_square[(first + 2) & 3]);

    int own = gl_VertexID % 3;
    bool is_lost = max(a.y, max(b.y, c.y)) < u_bedrock.x - 8.9;
    v_position = own == 0 || is_lost ? a : own == 1 ? b : c;
    v_normal = normalize(cross(b - a, c - a));

    // Turf grows where it is level, and thins to bare earth in patches.
    float shade = 0.92 + 0.16 * ((triangle & 1) == 0 ? chance.y : chance.z);
    vec3 top = mix(u_turf, u_rock * 0.8, smoothstep(0.45, 0.85, patches(point).y) * 0.75);
    v_colour = (v_normal.y > 0.8 ? top : u_rock) * shade;

    // Leaning the normal upward keeps the cliffs quiet, so that they do not vie with the level.
    v_normal.y += 0.45;
    v_emission = vec3(0.0);
    v_uv = vec2(0.0);
    gl_Position = u_clip * vec4(v_position, 1.0);
}
