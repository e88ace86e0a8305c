// From linear light to the screen.

#include "view.glsl"

const vec3 darkness = vec3(0.006, 0.008, 0.016);

// Rolls highlights off toward white, then encodes for an sRGB display.
vec3 to_display(vec3 light) {
    light *= u_exposure;
    vec3 toned = light * (1.0 + 0.9 * light) / (0.85 + light * (1.0 + 0.9 * light));
    return pow(toned, vec3(1.0 / 2.2));
}
