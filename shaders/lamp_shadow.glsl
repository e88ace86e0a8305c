// The shadows that the nearest lamps cast of everything, props included.

#include "lamp_atlas.glsl"

#if QUALITY == 2

uniform sampler2DArrayShadow u_lamp_shadow;

// `shadow` is the lamp's place in the atlas, how dark its shadows are, and its radius.
float past_furniture(vec3 shadow, vec3 from_lamp, vec3 normal) {
    const float taps = 4.0;
    const float blur_texels = 1.1;
    if (shadow.y == 0.0) {
        return 1.0;
    }

    // Looking from a little off the surface keeps it from shading itself.
    from_lamp += normal * (0.015 + length(from_lamp) * 2.6 * (blur_texels + 1.0) / face_texels);
    vec3 size = abs(from_lamp);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    int face = 2 * axis + (from_lamp[axis] < 0.0 ? 1 : 0);
    vec4 clip = to_atlas(int(shadow.x) * 6 + face, seen_by_face(face, from_lamp), shadow.z);
    vec3 at = clip.xyz / max(clip.w, 1e-3) * 0.5 + 0.5;

    float lit = 0.0;
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 corner = vec2(mod(tap, 2.0), floor(tap / 2.0)) * 1.4 - 0.7;
        vec2 off = corner * blur_texels / (face_texels * float(faces_across));
        lit += texture(u_lamp_shadow, vec4(at.xy + off, 0.0, at.z));
    }
    return mix(1.0, lit / taps, shadow.y);
}

#endif
