#include "instance.glsl"
#include "view.glsl"

uniform vec3 u_colour;

// Centroid sampling keeps an anti-aliased edge from reading beyond its triangle.
centroid out vec3 v_position;
centroid out vec3 v_normal;
centroid out vec3 v_colour;
centroid out vec2 v_uv;

void main() {
    Instance instance = fetch_instance();
    v_position = place(instance, a_position);
    v_normal = turn(instance.heading, normalize(a_normal / instance.scale));
    v_colour = u_colour * a_colour * instance.tint;
    v_uv = a_uv;
    gl_Position = u_clip * vec4(v_position, 1.0);
}
