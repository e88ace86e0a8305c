#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_ink;  // The colour, and the opacity where it is hidden.

uniform float u_lift;  // Brings it in front of the surface that it lies on.

out vec3 v_position;
out vec4 v_ink;

void main() {
    v_position = a_position;
    v_ink = a_ink;
    gl_Position = u_clip * vec4(a_position, 1.0);
    gl_Position.z -= u_lift * gl_Position.w;
}
