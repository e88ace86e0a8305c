#include "emission.glsl"

uniform vec3 u_colour;
uniform float u_tinted;  // 1 for a material that takes its instance's tint.
uniform float u_flame;   // 1 for a material that dances.

uniform vec2 u_sway;    // How far the wind moves the mesh's top, and 1 / its height.
uniform float u_reach;  // It has shrunk away by this distance; 0 if it never does.
uniform float u_thinning;  // 1 / the distance at which its instances begin to be thinned, or 0.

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

// Gusts cross the land, a whole number of them to a chunk, and each plant nods in its own time.
vec3 wind(Instance instance, float height) {
    const float turns = 6.283185 / chunk_size;
    float along = dot(instance.position.xz, vec2(2.0, 1.0)) * turns;
    float gust = 0.55 + 0.45 * sin(along - u_time * 1.1);
    vec2 nod = sin(instance.phase + a_position.xz * 1.3 + u_time * vec2(1.9, 2.7));
    vec2 lean = (vec2(0.8, 0.4) + nod * 0.45) * (gust * height * height * u_sway.x);
    return vec3(lean.x, 0.0, lean.y) * instance.height;
}

// Far off, only a share of the instances is drawn, as engine/render/culler.cpp knows. Each
// shrinks away as its turn comes, and the rest grow to hide as much ground as all did.
float thinned_size(Instance instance) {
    float farness = max(distance(instance.position, u_eye) * u_thinning, 1.0);
    float share = max(1.0 / (farness * farness), 0.2);
    float fading = 0.2 * min(1.0 - share, share) + 1e-3;
    return smoothstep(0.0, fading, share - instance.phase / 256.0) * pow(share, -0.3);
}

void main() {
    Instance instance = fetch_instance();
    float size = 1.0;
    if (u_reach > 0.0) {
        size -= smoothstep(0.65, 1.0, distance(instance.position, u_eye) / u_reach);
    }
    if (u_thinning > 0.0) {
        size = thinned_size(instance);
    }
    v_position = place(instance, a_position * size);
    // Over a stairwell the soil is thinner than the roots of undergrowth are long.
    if (u_reach > 0.0 && is_within(v_position.xz, u_shaft[0], u_shaft[1])) {
        v_position.y = max(v_position.y, instance.position.y);
    }
    v_normal = place_normal(instance, a_position, a_normal);
    if (u_flame > 0.0) {
        v_position += dance(a_position, instance.phase);
    }
#if DAYLIGHT
    if (u_sway.x > 0.0) {
        v_position += wind(instance, max(a_position.y * u_sway.y, 0.0)) * size;
    }
#endif
    v_colour = u_colour * a_colour * mix(vec3(1.0), instance.tint, u_tinted);
    v_emission = emission_of(instance) * a_colour;
    v_uv = a_uv;
    gl_Position = u_clip * vec4(v_position, 1.0);
}
