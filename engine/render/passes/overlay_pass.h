#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Draws the frame's overlay: boldly where it is in view, and faintly where hidden.
class OverlayPass {
public:
    explicit OverlayPass(ShaderLibrary& shaders);

    void draw(const DrawContext& context) const;

private:
    void draw_points(GLenum mode, const std::vector<Overlay::Point>& points,
                     const DrawContext& context) const;

    Shader& shader_;
    GlVertexArray layout_;
    GlBuffer vertices_;
};

}  // namespace undercroft
