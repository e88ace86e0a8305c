#include "instance.glsl"

uniform vec3 u_colour;
uniform vec3 u_emission;
uniform float u_flame;  // 1 for a material that dances.

// Centroid sampling keeps an anti-aliased edge from reading beyond its triangle.
centroid out vec3 v_position;
centroid out vec3 v_normal;
centroid out vec3 v_colour;
centroid out vec3 v_emission;
centroid out vec2 v_uv;

// Ripples that climb.
vec3 dance(vec3 point, float phase) {
    vec3 waves = phase + point.y * vec3(-8.0, -5.0, -7.0) + point.zxx * 9.0;
    return sin(waves + u_time * vec3(9.0, 13.0, 7.0)) * vec3(0.013, 0.022, 0.013);
}

void main() {
    Instance instance = fetch_instance();
    v_position = place(instance, a_position);
    if (u_flame > 0.0) {
        v_position += dance(a_position, instance.phase);
    }
    v_normal = turn(instance.heading, normalize(a_normal / instance.scale));
    v_colour = u_colour * a_colour * instance.tint;
    v_emission = u_emission * a_colour;
    v_uv = a_uv;
    gl_Position = u_clip * vec4(v_position, 1.0);
}
