#include "display.glsl"

in vec2 v_corner;
in vec3 v_light;

out vec4 o_colour;

void main() {
    float inside = max(1.0 - length(v_corner), 0.0);
    float strength = inside * inside * inside;
#if QUALITY == 0
    // It is laid over a finished picture, where the same light would look far stronger.
    o_colour = vec4(to_display(v_light, vec2(0.5)) * strength, 0.0);
#else
    o_colour = vec4(v_light * strength, 0.0);
#endif
}
