// From the depth buffer back to positions: x to the right, y up, and z away from the camera.

#include "view.glsl"

uniform vec2 u_depth_range;  // The near and far planes.

float range_of(float depth) {
    float near = u_depth_range.x;
    float far = u_depth_range.y;
    return u_perspective > 0.0 ? near * far / (far - depth * (far - near)) : mix(near, far, depth);
}

// Half the picture's size in metres, at that range.
vec2 half_view_at(float range) {
    return u_half_view * mix(u_focus, range, u_perspective);
}

vec3 seen_at(vec2 picture, float depth) {
    float range = range_of(depth);
    return vec3((picture * 2.0 - 1.0) * half_view_at(range), range);
}
