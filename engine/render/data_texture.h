#pragma once

#include <cstddef>
#include <span>

#include "engine/render/gl_handle.h"

namespace undercroft {

/// A long array that shaders can index, which keeps its contents when it is enlarged. WebGL 2 has
/// no buffer textures, so it lies in the rows of an ordinary one. shaders/data_texture.glsl finds
/// an index's texel.
class DataTexture {
public:
    struct Format {
        GLint internal;
        GLenum channels;
        GLenum type;
        std::size_t texel_bytes;
    };
    static constexpr Format two_words{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8};
    static constexpr Format four_words{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
    static constexpr Format one_short{GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2};

    DataTexture(TextureUnit unit, const Format& format) : unit_(unit), format_(format) {}

    /// The most that this driver lets one hold.
    static std::size_t most_texels();

    /// Does nothing if it is that large already.
    void reserve(std::size_t bytes);

    /// Both are whole numbers of texels.
    void write(std::size_t offset, std::span<const std::byte> bytes) const;

    void bind() const { bind_texture(unit_, GL_TEXTURE_2D, texture_); }

private:
    static constexpr GLsizei width = 2048;

    TextureUnit unit_;
    Format format_;
    GLsizei rows_ = 0;
    GlTexture texture_;
};

}  // namespace undercroft
