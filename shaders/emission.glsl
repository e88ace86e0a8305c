// The light that a material gives off.

#include "instance.glsl"

uniform vec3 u_emission;
uniform float u_dusk;   // From 0 by day to 1 once the lamps are lit.
uniform vec2 u_nightly;  // 1 if it glows only from dusk, and the share of its instances that do.

// Windows light up one by one.
vec3 emission_of(Instance instance) {
    float is_lit = step(instance.phase + 0.5, 256.0 * u_nightly.y * u_dusk);
    return u_emission * mix(1.0, is_lit * (0.4 + 0.6 * u_dusk), u_nightly.x);
}
