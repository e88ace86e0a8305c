// The layout of the lamps' shadow maps: six square faces to a lamp, in rows across one texture.
// As in engine/render/passes/lamp_shadow_pass.cpp.

const int faces_across = 12;
const float face_texels = 256.0;
const float nearest_caster = 0.12;

// A face sees a little more than its quarter turn, which leaves room to blur.
const float face_zoom = 0.96;

// Faces look along +X, -X, +Y, -Y, +Z and -Z. Returns x and y across one, and z into it.
vec3 seen_by_face(int face, vec3 from_lamp) {
    vec3 seen = face < 2 ? from_lamp.zyx : face < 4 ? from_lamp.xzy : from_lamp.yxz;
    return (face & 1) == 0 ? seen : vec3(-seen.x, seen.y, -seen.z);
}

// Clip coordinates over the whole atlas, for face `tile` of all the lamps' faces.
vec4 to_atlas(int tile, vec3 seen, float radius) {
    vec2 middle = vec2(tile % faces_across, tile / faces_across) * 2.0 + 1.0 - float(faces_across);
    float depth = ((radius + nearest_caster) * seen.z - 2.0 * radius * nearest_caster) /
                  (radius - nearest_caster);
    return vec4((seen.xy * face_zoom + middle * seen.z) / float(faces_across), depth, seen.z);
}
