// Fine detail for land and water, from the picture that engine/scene/grain.h describes.

#include "air.glsl"

uniform sampler2D u_albedo;

// It repeats after four chunks, which is where it is anchored to the world.
vec2 grain_place(vec2 point) {
    return (point / chunk_size + vec2(u_anchor & 3)) / 4.0;
}

// From -0.5 to 0.5. `repeats` is how often the picture fits into those four chunks: a whole number.
vec4 grain(vec2 place, float repeats) {
    return texture(u_albedo, place * repeats) - 0.5;
}
