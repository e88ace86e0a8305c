#include "instance.glsl"

void main() {
    gl_Position = u_clip * vec4(place(fetch_instance(), a_position), 1.0);
}
