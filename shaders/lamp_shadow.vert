#include "instance.glsl"
#include "lamp_atlas.glsl"

uniform vec4 u_casting_lamps[24];  // Position and radius.

// Each instance is listed once for every face that sees it, and is clipped to that face's tile.
void main() {
    int tile = instance_tag();
    vec4 lamp = u_casting_lamps[tile / 6];
    vec3 seen = seen_by_face(tile % 6, place(fetch_instance(), a_position) - lamp.xyz);

    gl_Position = to_atlas(tile, seen, lamp.w);
    gl_ClipDistance[0] = seen.z - seen.x * face_zoom;
    gl_ClipDistance[1] = seen.z + seen.x * face_zoom;
    gl_ClipDistance[2] = seen.z - seen.y * face_zoom;
    gl_ClipDistance[3] = seen.z + seen.y * face_zoom;
}
