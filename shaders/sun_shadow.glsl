// How much of the sun a point sees. engine/render/cascades.cpp lays the maps out.

#include "noise.glsl"

uniform sampler2DArrayShadow u_sun_shadow;
uniform mat4 u_cascade_clip[3];  // Finest first.
uniform vec2 u_cascade_blur[3];  // Its radius in metres, and in texture coordinates.
uniform float u_cascades;

// Returns the light, and how far the map is to be trusted there: from 1 inside to 0 at its edge.
vec2 sun_in_cascade(int cascade, vec3 position, vec3 normal) {
    // Looking from a little off the surface keeps it from shading itself.
    vec2 blur = u_cascade_blur[cascade];
    vec3 lifted = position + normal * (0.03 + blur.x * 1.5);
    vec3 at = (u_cascade_clip[cascade] * vec4(lifted, 1.0)).xyz;
    float trust = 1.0 - smoothstep(0.88, 0.98, max(abs(at.x), abs(at.y)));
    at = at * 0.5 + 0.5;

#if QUALITY == 0
    return vec2(texture(u_sun_shadow, vec4(at.xy, cascade, at.z)), trust);
#else
    const float taps = QUALITY == 1 ? 6.0 : 12.0;
    float lit = 0.0;
    if (trust > 0.0) {
        for (float tap = 0.0; tap < taps; ++tap) {
            lit += texture(u_sun_shadow, vec4(at.xy + spiral(tap, taps) * blur.y, cascade, at.z));
        }
    }
    return vec2(lit / taps, trust);
#endif
}

float sun_visibility(vec3 position, vec3 normal) {
#if QUALITY == 0
    vec2 found = sun_in_cascade(0, position, normal);
    return mix(1.0, found.x, found.y);
#else
    float lit = 0.0;
    float left = 1.0;
    for (int cascade = 0; cascade < int(u_cascades) && left > 0.0; ++cascade) {
        vec2 found = sun_in_cascade(cascade, position, normal);
        lit += left * found.y * found.x;
        left *= 1.0 - found.y;
    }
    return lit + left;
#endif
}
