// A disc of glare round a flame, turned to the camera. Its four corners all have the flame's
// position; a_uv says which corner each is, and a_normal.x how large the flame is.

#include "air.glsl"
#include "emission.glsl"

uniform float u_flame;

out vec2 v_corner;
out vec3 v_light;

void main() {
    Instance instance = fetch_instance();
    vec3 centre = place(instance, a_position);
    float size = a_normal.x * instance.height;
    float pulse = 1.0 + 0.07 * u_flame * sin(u_time * 11.0 + instance.phase + a_position.x * 9.0);
    float radius = (0.12 + 1.35 * size) * pulse;

    // Drawn a little nearer, so that the wall behind does not cut it; and gone at arm's length.
    vec3 to_eye = mix(-u_forward * 100.0, u_eye - centre, u_perspective);
    float fade = (1.0 - fog_at(centre)) * smoothstep(0.5, 1.5, length(to_eye));
    centre += normalize(to_eye) * min(radius, 0.45);

    v_corner = a_uv;
    v_light = emission_of(instance) * fade * 0.16;
    gl_Position = u_clip * vec4(centre + (u_right * a_uv.x + u_up * a_uv.y) * radius, 1.0);
}
