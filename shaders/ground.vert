// Lifts a flat grid to the land's heights.
//
// With distance, each vertex that the next coarser grid lacks slides onto a neighbour that it has,
// until the triangles between have no area. Where a vertex ends up depends on nothing but its own
// sample. So two chunks agree along their border whichever grids they are drawn with, and detail
// comes and goes by degrees.

#include "ground_samples.glsl"

layout(location = 0) in vec2 a_uv;     // From 0 to 1 across the chunk.
layout(location = 1) in vec3 a_side;   // For a cut side: the way it faces, with y 1 at its foot.
layout(location = 2) in ivec4 a_patch; // The chunk, counted from the camera's, and its last sample.

uniform vec2 u_coarseness;  // A square is worth drawing if x * distance + y samples wide.
uniform float u_footing;    // The height of the cut sides' feet.
uniform float u_sunk;

invariant gl_Position;  // Neighbouring chunks may be drawn by different programs.
out vec3 v_position;
out vec2 v_uv;
flat out vec2 v_slot;
flat out vec2 v_side;

const int coarsest_step = 16;
const float morph_start = 0.6;

// Returns the sample's place in the chunk, in samples, with its height between.
vec3 sample_at(ivec2 slot, ivec2 point) {
    point = min(point, a_patch.zw);
    return vec3(point.x, texelFetch(u_ground_shape, slot + point, 0).y, point.y);
}

vec3 to_world(vec3 local) {
    vec2 plan = (vec2(a_patch.xy) * squares + local.xz) * (chunk_size / squares);
    return vec3(plan.x, local.y, plan.y);
}

vec3 morphed(ivec2 slot, ivec2 point) {
    vec3 here = sample_at(slot, point);
    for (int stride = 1; stride < coarsest_step; stride *= 2) {
        ivec2 kept = point & ~stride;
        if (kept != point) {
            vec3 there = sample_at(slot, kept);
            float wanted = u_coarseness.x * distance(to_world(here), u_eye) + u_coarseness.y;
            if (wanted < float(stride)) {
                return mix(here, there, smoothstep(morph_start, 1.0, wanted / float(stride)));
            }
            point = kept;
            here = there;
        }
    }
    return here;
}

void main() {
    vec2 slot = slot_of(vec2(a_patch.xy));
    vec3 local = morphed(ivec2(slot), ivec2(a_uv * squares));
    v_position = to_world(local);
    v_position.y = a_side.y > 0.0 ? u_footing : v_position.y - u_sunk;
    
    // Deep in the haze the land sinks, so that none of it appears all at once against the clouds.
    float sinking = smoothstep(0.9, 1.0, toward_edge(v_position));
    v_position.y = mix(v_position.y, min(v_position.y, u_sea_level), sinking);
    v_uv = local.xz / squares;
    v_slot = slot;
    v_side = a_side.xz;
    gl_Position = u_clip * vec4(v_position, 1.0);
}
