#include "air.glsl"
#include "display.glsl"
#include "lamps.glsl"
#include "sun_shadow.glsl"

uniform sampler2D u_albedo;
uniform vec2 u_gloss;  // The height of the highlight, and its exponent.
uniform vec3 u_light_direction;
uniform vec3 u_sunlight;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform vec3 u_vault_light;
uniform float u_lamp_strength;

centroid in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec3 v_colour;
centroid in vec3 v_emission;
centroid in vec2 v_uv;

out vec4 o_colour;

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
vec3 firelight(Surface surface) {
    vec3 light = lamplight(surface) * u_lamp_strength;
    if (u_focus == 0.0) {
        light += lantern(surface) * (1.0 - 0.6 * u_daylight);
    }
    return light * 1.15 / (1.0 + 0.2 * max(light.r, light.b));
}

#if DAYLIGHT
vec3 outdoor_light(Surface surface) {
    float sun = max(dot(surface.normal, u_light_direction), 0.0);
    if (sun > 0.0) {
        sun *= highlight(surface, u_light_direction) *
               sun_visibility(surface.position, surface.normal);
    }
    return u_sunlight * sun + mix(u_ground_light, u_sky_light, surface.normal.y * 0.5 + 0.5);
}
#endif

void main() {
    vec3 to_eye = normalize(mix(-u_forward, u_eye - v_position, u_perspective));
    Surface surface = Surface(v_position, normalize(v_normal), to_eye, u_gloss.x, u_gloss.y);
    vec3 albedo = texture(u_albedo, v_uv).rgb * v_colour;

#if DAYLIGHT
    albedo *= floor_shade(v_position.y);
    vec3 light = mix(vault_light(surface.normal), outdoor_light(surface), u_daylight);
#else
    vec3 light = vault_light(surface.normal);
#endif
    light += firelight(surface);

    vec2 picture = picture_at(gl_FragCoord.xy);
    vec3 colour = albedo * light + v_emission;
    float fog = fog_at(v_position);
    if (fog > 0.0) {
        colour = mix(colour, haze(picture), fog);
    }
    o_colour = to_target(colour, picture);
}
