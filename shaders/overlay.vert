#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_ink;  // The colour, and the opacity where it is hidden.

uniform float u_lift;  // Brings it in front of the surface that it lies on.
uniform vec2 u_pixel_step;

out vec3 v_position;
out vec4 v_ink;

void main() {
    v_position = a_position;
    v_ink = a_ink;
    gl_Position = u_clip * vec4(a_position, 1.0);
    gl_Position.z -= u_lift * gl_Position.w;

    // Further copies go right and up by turns.
    vec2 way = (gl_InstanceID & 1) == 1 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    gl_Position.xy += way * float((gl_InstanceID + 1) / 2) * u_pixel_step * gl_Position.w;
}
