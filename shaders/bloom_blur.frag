// Copies one size of the bloom to the next, up or down, through a tent filter.

uniform sampler2D u_picture;
uniform vec2 u_step;  // The size of a pixel of the smaller of the two.

in vec2 v_screen;

out vec3 o_light;

void main() {
    o_light = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec2 off = vec2(tap & 1, tap >> 1) - 0.5;
        o_light += texture(u_picture, v_screen + off * u_step).rgb / 4.0;
    }
}
