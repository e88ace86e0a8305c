#pragma once

#include "engine/core/vectors.h"
#include "engine/render/gl_handle.h"

namespace undercroft {

/// Throws a `RunError` unless the bound framebuffer, of that size, can be drawn to.
void check_framebuffer(glm::ivec2 size);

/// A picture that one pass draws and a later one reads.
class Canvas {
public:
    /// `format` is a floating-point colour format.
    explicit Canvas(GLint format, bool has_depth = false)
        : format_(format), has_depth_(has_depth) {}

    /// Binds it for drawing. What it held is kept if the size is the same. Throws `RunError`.
    void begin(glm::ivec2 size);

    void bind_colour(TextureUnit unit) const { bind_texture(unit, GL_TEXTURE_2D, colour_); }
    void bind_depth(TextureUnit unit) const { bind_texture(unit, GL_TEXTURE_2D, depth_); }

    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    GLint format_;
    bool has_depth_;
    glm::ivec2 size_{0};
    GlFramebuffer framebuffer_;
    GlTexture colour_;
    GlTexture depth_;
};

/// Square layers of depth, which a shader compares against.
class ShadowMap {
public:
    explicit ShadowMap(TextureUnit unit);

    /// Makes room, and returns whether what it held has been lost. Throws `RunError`.
    bool resize(int side, int layers);

    /// Binds a layer for drawing, and clears it.
    void begin(int layer) const;

    void bind() const { bind_texture(unit_, GL_TEXTURE_2D_ARRAY, depth_); }

private:
    TextureUnit unit_;
    int side_ = 0;
    int layers_ = 0;
    GlFramebuffer framebuffer_;
    GlTexture depth_;
};

}  // namespace undercroft
