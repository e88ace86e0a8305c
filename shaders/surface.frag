#include "colour.glsl"
#include "lights.glsl"
#include "sun_shadow.glsl"

uniform sampler2D u_albedo;
uniform vec3 u_emission;
uniform vec3 u_sun_direction;

centroid in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec3 v_colour;
centroid in vec2 v_uv;

out vec4 o_colour;

const vec3 sun_colour = vec3(1.0, 0.88, 0.72) * 0.95;
const vec3 sky_colour = vec3(0.17, 0.23, 0.42);
const vec3 ground_colour = vec3(0.1, 0.1, 0.17);
const vec3 indoor_ambient = vec3(0.085, 0.115, 0.19);
const vec3 lantern_colour = vec3(1.0, 0.8, 0.58) * 0.9;
const float lantern_radius = 13.0;
const float lamp_strength = 5.5;

void main() {
    vec3 normal = normalize(v_normal);
    vec3 to_eye = u_eye - v_position;

    float sun = max(dot(normal, u_sun_direction), 0.0) * sun_visibility(v_position, normal);
    vec3 daylight = sun_colour * sun + mix(ground_colour, sky_colour, normal.y * 0.5 + 0.5);

    float lantern = lamp(to_eye * 0.6, normal, 1.0 / (0.36 * lantern_radius * lantern_radius));
    float relief = 0.85 + dot(normal, vec3(0.12, 0.25, 0.06));
    vec3 night = indoor_ambient * relief + lantern_colour * lantern;

    vec3 light = mix(night, daylight, u_openness) +
                 lamplight(v_position, normal) * (lamp_strength * u_lamps);
    vec3 colour = texture(u_albedo, v_uv).rgb * v_colour * light + u_emission;

    float fog = smoothstep(0.25, 1.0, length(to_eye) / u_sight);
    float depth = u_ground - v_position.y;
    float buried = 0.66 * smoothstep(0.055, 0.08, depth) + 0.28 * smoothstep(0.0, 12.0, depth);
    fog = max(fog, buried * u_openness);
    o_colour = vec4(to_display(mix(colour, darkness, fog)), 1.0);
}
