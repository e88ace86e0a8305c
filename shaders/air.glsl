// Fog, and the colour that the distance fades to. engine/scene/lighting/atmosphere.cpp chooses
// the colours.

#include "noise.glsl"
#include "view.glsl"

uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_sunlight;
uniform vec3 u_abyss;
uniform vec3 u_vault_fog;
uniform vec3 u_disc_direction;
uniform float u_fog;
uniform vec2 u_floors;  // The heights of the top and the bottom floors that are drawn.
uniform float u_mistiness;
uniform vec3 u_billows;  // Their colour; black for none.
uniform ivec2 u_anchor;  // The camera's chunk, which may wrap round.

const float mist_depth = 8.5;

// From 0 to 1: the banks of cloud under the level, which thin out with distance.
float billows(vec3 ray) {
    vec3 from = u_eye + (ray - u_forward) * u_focus * (1.0 - u_perspective);
    vec3 way = mix(u_forward, ray, u_perspective);
    float range = (u_floors.y - mist_depth - from.y) / min(way.y, -0.01);
    vec2 plan = (from.xz + way.xz * range + u_time * vec2(0.4, 0.15)) / chunk_size;

    // Each octave is pushed about by the one before, which hides its lattice.
    float total = 0.0;
    float weight = 0.5;
    for (int squares = 2; squares <= 16; squares *= 2) {
        vec2 at = plan * float(squares);
        vec4 noise = value_noise(u_anchor * squares + ivec2(floor(at)), fract(at));
        plan += (noise.yz - 0.5) * 0.7 / float(squares);
        total += weight * noise.x;
        weight *= 0.55;
    }
    return smoothstep(0.36, 0.8, total) * (1.0 - smoothstep(300.0, 1200.0, range));
}

// The backdrop at and below the horizon, so that whatever is lost in fog melts into it.
vec3 haze(vec2 picture) {
#if DAYLIGHT
    vec3 ray = normalize(ray_through(vec2(mix(0.5, picture.x, u_perspective), picture.y)));
    float sunward = dot(ray.xz, u_disc_direction.xz) * 0.5 + 0.5;
    float level = 1.0 + min(ray.y, 0.0);
    level *= level;
    vec3 low = u_abyss * (0.6 + 2.2 * level);
#if QUALITY > 0
    if (u_billows.b > 0.0) {
        low += u_billows * billows(ray_through(picture));
    }
#endif
    vec3 away = u_horizon * 0.3 + u_horizon.ggg * vec3(0.36, 0.42, 0.7);
    vec3 horizon = mix(away, u_horizon, sunward * sunward);
    level *= level;
    low = mix(low, mix(away, u_zenith * 1.5, 0.5), u_over_land);
    return mix(u_vault_fog, mix(low, horizon, level * level), u_daylight);
#else
    return u_vault_fog;
#endif
}

float fifth_power(float number) {
    float square = number * number;
    return square * square * number;
}

vec3 clear_sky(vec3 ray, vec3 horizon) {
    return mix(u_zenith, horizon, fifth_power(max(1.0 - ray.y, 0.0)));
}

// How much of a point is lost at the edge of what is loaded.
float edge_haze(vec3 position) {
    return smoothstep(0.66, 0.95, toward_edge(position));
}

// How much the mist hides, that far under the lowest floor.
float mist(float depth) {
    float clear = clamp(1.0 - depth / mist_depth, 0.0, 1.0);
    return (1.0 - clear * clear) * u_mistiness;
}

// Lower floors are darker and bluer, so that stacked ones stay apart.
vec3 floor_shade(float height) {
    float depth = u_floors.x - max(height, u_floors.y);
    float sunk = 0.7 * smoothstep(0.06, 0.09, depth) + 0.3 * smoothstep(0.0, 16.0, depth);
    return mix(vec3(1.0), vec3(0.04, 0.14, 0.3), sunk);
}

// How much of a point is lost, from 0 to 1.
float fog_at(vec3 position) {
    vec3 from_eye = position - u_eye;
    float range = mix(dot(from_eye, u_forward), length(from_eye), u_perspective);
    float closing = smoothstep(0.55, 1.0, range / u_sight);
    float thickness = range * 0.013;

#if DAYLIGHT
    // An orbit looks through clear air, and thinner air beyond the larger its subject is.
    float beyond = max(range - u_focus * 0.9, 0.0) / max(625.0, 2.5 * u_focus);
    beyond *= 1.0 - 0.72 * u_over_land;
    thickness = mix(thickness, beyond, u_daylight);

    closing = max(closing, mist(u_floors.y - position.y) * u_daylight);
    closing = max(closing, edge_haze(position));
#endif

    thickness *= u_fog;
    return 1.0 - (1.0 - closing) / (1.0 + thickness * (1.0 + thickness));
}

vec3 through_air(vec3 colour, vec3 position, vec2 picture) {
    float fog = fog_at(position);
    if (fog > 0.0) {
        vec3 air = haze(picture);
#if DAYLIGHT
        // A mountain at the edge melts into the sky that is behind it.
        vec3 ray = normalize(position - u_eye);
        air = mix(air, clear_sky(vec3(max(ray.y, 0.0)), air), edge_haze(position) * u_perspective);
#endif
        colour = mix(colour, air, fog);
    }
    return colour;
}
