// A long array is laid out in the rows of a texture, as in engine/render/data_texture.h.

ivec2 texel_of(int index) {
    return ivec2(index & 2047, index >> 11);
}
