#include "air.glsl"
#include "display.glsl"
#include "noise.glsl"

uniform vec3 u_zenith;
uniform vec3 u_sunlight;
uniform float u_night;

out vec4 o_colour;

// Soft banks on a plane overhead.
float cloud(vec3 ray) {
    vec2 at = ray.xz / (ray.y + 0.18) * vec2(1.1, 1.9) + u_time * 0.01;
    float total = 0.0;
    for (float weight = 0.53; weight > 0.05; weight *= 0.5) {
        total += weight * value_noise(ivec2(floor(at)), fract(at)).x;
        at = mat2(1.7, 1.1, -1.1, 1.7) * at;
    }
    return smoothstep(0.52, 0.68, total) * smoothstep(0.02, 0.25, ray.y);
}

// At most one in each square of a grid over the dome.
float star(vec3 ray) {
    vec2 at = ray.xz / (ray.y + 1.0) * 70.0;
    vec4 chance = hash(ivec2(floor(at)));
    float near = 1.0 - smoothstep(0.0, 0.12, distance(fract(at), chance.xy * 0.7 + 0.15));
    return near * step(0.85, chance.z) * chance.w * chance.w * ray.y * 4.0;
}

vec3 dome(vec3 ray, vec3 horizon) {
    float low = max(1.0 - ray.y, 0.0);
    vec3 colour = mix(u_zenith, horizon, pow(low, 5.0));

    float off_disc = distance(ray, u_disc_direction);
    vec3 glare = mix(u_horizon, vec3(0.1, 0.13, 0.2), u_night) + u_sunlight;
    float disc = 1.0 - smoothstep(0.028, 0.032, off_disc);
    colour += glare * (5.0 * disc + 0.4 / (1.0 + 120.0 * off_disc * off_disc)) *
              smoothstep(0.0, 0.03, ray.y);
    colour += star(ray) * u_night;
    return mix(colour, horizon * 0.6 + u_sunlight * 0.3 + u_zenith * 0.3, 0.8 * cloud(ray));
}

void main() {
    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 ray = normalize(ray_through(picture));
    vec3 colour = haze(picture);
#if DAYLIGHT
    if (ray.y > 0.0 && u_perspective > 0.0) {
        colour = mix(colour, dome(ray, colour), u_daylight);
    }
#endif
    o_colour = to_target(colour, picture);
}
