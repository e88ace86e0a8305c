layout(location = 0) in vec3 a_position;
layout(location = 4) in vec3 a_offset;

uniform mat4 u_clip;

void main() {
    gl_Position = u_clip * vec4(a_position + a_offset, 1.0);
}
