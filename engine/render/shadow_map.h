#pragma once

#include "engine/render/gl_handle.h"

namespace undercroft {

/// Square layers of depth, which a shader compares against.
class ShadowMap {
public:
    explicit ShadowMap(TextureUnit unit);

    /// Makes room, and returns whether what it held has been lost. Throws `RunError`.
    bool resize(int side, int layers);

    /// Binds a layer for drawing.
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
