#pragma once

#include "engine/core/vectors.h"
#include "engine/render/gl_handle.h"

namespace undercroft {

/// Throws a `RunError` unless the bound framebuffer, of that size, can be drawn to.
void check_framebuffer(glm::ivec2 size);

/// A picture that one pass draws and a later one reads.
class RenderTexture {
public:
    /// It must be one of floating-point numbers.
    struct Format {
        GLint internal = GL_RGBA16F;
        GLenum channels = GL_RGBA;
        GLint filter = GL_LINEAR;
    };

    explicit RenderTexture(Format format, bool has_depth = false)
        : format_(format), has_depth_(has_depth) {}

    /// Binds it for drawing. What it held is kept if the size is the same. Throws `RunError`.
    void begin(glm::ivec2 size);

    void bind_colour(TextureUnit unit) const { bind_texture(unit, GL_TEXTURE_2D, colour_); }
    void bind_depth(TextureUnit unit) const { bind_texture(unit, GL_TEXTURE_2D, depth_); }

    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    Format format_;
    bool has_depth_;
    glm::ivec2 size_{0};
    GlFramebuffer framebuffer_;
    GlTexture colour_;
    GlTexture depth_;
};

}  // namespace undercroft
