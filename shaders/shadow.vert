#include "instance.glsl"

uniform mat4 u_clip;

void main() {
    gl_Position = u_clip * vec4(place(fetch_instance(), a_position), 1.0);
}
