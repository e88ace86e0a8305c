// What is above the horizon.

#include "air.glsl"
#include "noise.glsl"

uniform float u_night;

// How deep in a bank of cloud a ray is, on a plane overhead. It is in the clear below 0.
float cloud(vec3 ray) {
    vec2 at = ray.xz / (ray.y + 0.16) * vec2(1.5, 2.1) + u_time * 0.01;
    float total = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < (QUALITY == 0 ? 4 : 6); ++octave, weight *= 0.52) {
        total += weight * (value_noise(ivec2(floor(at)), fract(at)).x - 0.5);
        at = mat2(1.8, 1.2, -1.2, 1.8) * at;
    }
    return total - 0.06;
}

// At most one in each square of a grid over the dome.
float star(vec3 ray) {
    vec2 at = ray.xz / (ray.y + 1.0) * 70.0;
    vec4 chance = hash(ivec2(floor(at)));
    float near = 1.0 - smoothstep(0.0, 0.12, distance(fract(at), chance.xy * 0.7 + 0.15));
    return near * step(0.85, chance.z) * chance.w * chance.w * ray.y * 4.0;
}

vec3 dome(vec3 ray, vec3 horizon) {
    vec3 colour = clear_sky(ray, horizon);

    float off_disc = distance(ray, u_disc_direction);
    vec3 glare = mix(u_horizon, vec3(0.1, 0.13, 0.2), u_night) + u_sunlight;
    float disc = 1.0 - smoothstep(0.028, 0.032, off_disc);
    colour += glare * (5.0 * disc + 0.4 / (1.0 + 120.0 * off_disc * off_disc)) *
              smoothstep(0.0, 0.03, ray.y);
    colour += star(ray) * u_night;

    // A cloud's rim is lit through, and its belly is in its own shade.
    float depth = cloud(ray);
    vec3 rim = horizon * 0.55 + u_sunlight * 0.5 + u_zenith * 0.35;
    vec3 belly = horizon * 0.5 + u_sunlight * 0.12 + u_zenith * 0.55;
    return mix(colour, mix(rim, belly, smoothstep(0.03, 0.24, depth)),
               0.88 * smoothstep(0.0, 0.075, depth) * smoothstep(0.02, 0.22, ray.y));
}
