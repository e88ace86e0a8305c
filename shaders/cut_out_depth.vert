#include "instance.glsl"

out vec2 v_uv;

void main() {
    v_uv = a_uv;
    gl_Position = u_clip * vec4(place(fetch_instance(), a_position), 1.0);
}
