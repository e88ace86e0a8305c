#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_colour;

out vec3 v_position;
out vec3 v_colour;

void main() {
    v_position = a_position;
    v_colour = a_colour;
    gl_Position = u_clip * vec4(a_position, 1.0);
    gl_Position.z -= 1e-4 * gl_Position.w;  // In front of the surface that it lies on.
}
