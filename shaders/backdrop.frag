#include "colour.glsl"

in vec2 v_picture;

out vec4 o_colour;

const vec3 glow_colour = vec3(0.02, 0.026, 0.046);

void main() {
    float glow = 1.0 - smoothstep(0.0, 0.8, distance(v_picture, vec2(0.5, 0.55)));
    o_colour = vec4(to_display(mix(darkness, glow_colour, glow * u_openness)), 1.0);
}
