// All the light that falls on a surface. engine/render/lighting.cpp sets the uniforms.

#include "air.glsl"
#include "lamps.glsl"
#include "sun_shadow.glsl"

uniform vec3 u_light_direction;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform vec3 u_vault_light;
uniform float u_lamp_strength;
uniform float u_sheltered_lamp_strength;
uniform float u_lantern;

const vec3 lantern_colour = vec3(1.0, 0.62, 0.3) * 0.8;
const float lantern_radius = 9.0;

// It is carried inside the walker's body, so it lights only what the walker sees.
vec3 lantern(Surface surface) {
    const float softening = 0.7;
    vec3 to_lantern = u_eye + u_right * 0.22 - vec3(0.0, 0.25, 0.0) - surface.position;
    float reach = softening * lantern_radius;
    return lantern_colour * lamp_on(surface, to_lantern * softening, 1.0 / (reach * reach));
}

vec3 vault_light(vec3 normal) {
    return u_vault_light * (0.9 + dot(normal, vec3(0.14, 0.2, 0.07)));
}

// Where many flames meet they are held back, so that a small room is not bleached flat.
vec3 firelight(Surface surface, float lamp_strength) {
    vec3 light = vec3(0.0);
    if (lamp_strength > 0.0) {
        light = lamplight(surface) * lamp_strength;
    }
    if (u_lantern > 0.0) {
        light += lantern(surface) * u_lantern;
    }
    return light * 1.15 / (1.0 + 0.2 * max(light.r, light.b));
}

vec3 outdoor_light(Surface surface, vec3 true_normal) {
    float sun = max(dot(surface.normal, u_light_direction), 0.0);
    if (sun > 0.0) {
        sun *= highlight(surface, u_light_direction) *
               sun_visibility(surface.position, true_normal);
    }
    vec3 ambient = mix(u_ground_light, u_sky_light, surface.normal.y * 0.5 + 0.5);

    // In open country, sunlight finds its way into the shade: through leaves, and off the land.
    // Eyes that are in that shade make more of it than those far off.
    float scattered = (0.15 + 0.07 * dot(surface.normal, u_light_direction)) * u_over_land *
                      (1.0 - 0.7 * smoothstep(30.0, 160.0, distance(surface.position, u_eye)));
    return u_sunlight * (sun + scattered * (1.0 - 1.2 * sun)) + ambient;
}

// Daylight fades down a shaft, and its torches burn all day, from wherever it is seen.
float shelter_at(vec3 position) {
    float depth = u_shaft_top - position.y;
    float roofed = depth > -3.95 && is_within(position.xz, u_shaft[2], u_shaft[3]) ? 0.6 : 0.0;
    float buried = is_within(position.xz, u_shaft[0], u_shaft[1]) ? smoothstep(0.1, 3.0, depth)
                                                                  : 0.0;
    return mix(roofed, 1.0, buried);
}

// `true_normal` is that of the shape that casts shadows, where the surface's own is bumped.
vec3 light_on(Surface surface, vec3 true_normal) {
    vec3 light = vault_light(surface.normal);
    float lamp_strength = u_lamp_strength;
#if DAYLIGHT
    float shelter = shelter_at(surface.position);
    light = mix(light, outdoor_light(surface, true_normal), u_daylight * (1.0 - shelter));
    lamp_strength = mix(lamp_strength, u_sheltered_lamp_strength, shelter);
#endif
#if FIRELIGHT
    light += firelight(surface, lamp_strength);
#endif
    return light;
}
