#pragma once

#include <span>

#include "engine/render/gl_handle.h"

namespace undercroft {

/// A buffer texture that keeps its contents when it is enlarged.
class GrowingBuffer {
public:
    GrowingBuffer(TextureUnit unit, GLenum format) : unit_(unit), format_(format) {}

    /// The most that this driver lets one hold.
    static std::size_t most_texels();

    [[nodiscard]] std::size_t size() const { return bytes_; }

    /// Does nothing if it is that large already.
    void reserve(std::size_t bytes);

    void write(std::size_t offset, std::span<const std::byte> bytes) const;
    void bind() const { bind_texture(unit_, GL_TEXTURE_BUFFER, texture_); }

private:
    TextureUnit unit_;
    GLenum format_;
    std::size_t bytes_ = 0;
    GlBuffer buffer_;
    GlTexture texture_;
};

}  // namespace undercroft
