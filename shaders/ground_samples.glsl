// Looks the land up. engine/render/gpu_ground.cpp stores each chunk's samples in a slot.

#include "view.glsl"

uniform sampler2D u_ground_shape;  // The normal's x, the height, the normal's z, and road.
uniform sampler2D u_ground_turf;   // The square root of its colour, and leaf litter.
uniform sampler2D u_ground_bare;   // Sand, rock, snow, and how open it is to the sky.
uniform vec2 u_ground_area[2];     // The least and the greatest corners of all the land.
uniform ivec2 u_first_slot;        // Of the chunk at that least corner.
uniform float u_slots;             // Along each side of the textures.

const float squares = 32.0;  // Along a chunk's side.

// The first texel of a chunk, which is counted from the camera's.
vec2 slot_of(vec2 chunk) {
    vec2 slot = vec2(u_first_slot) + chunk - u_ground_area[0] / chunk_size;
    return (slot - step(u_slots, slot) * u_slots) * (squares + 1.0);
}

vec2 to_texture(vec2 texel) {
    return (texel + 0.5) / (u_slots * (squares + 1.0));
}

// Beyond the land's edge, the sea bed falls away.
float height_at(vec2 point) {
    vec2 held = clamp(point, u_ground_area[0], u_ground_area[1] - 0.01);
    vec2 chunk = floor(held / chunk_size);
    vec2 texel = slot_of(chunk) + (held / chunk_size - chunk) * squares;
    float height = textureLod(u_ground_shape, to_texture(texel), 0.0).y;
    float beyond = distance(point, held);
    return beyond > 0.02 ? min(height, u_sea_level) - beyond * 0.8 : height;
}
