#pragma once

#include "engine/render/shader_library.h"
#include "engine/render/stage.h"

namespace undercroft {

/// Draws the frame's sketch: boldly where it is in view, and faintly where hidden.
class SketchPass {
public:
    explicit SketchPass(ShaderLibrary& shaders);

    void draw(const Stage& stage) const;

private:
    void draw_points(GLenum mode, const std::vector<Sketch::Point>& points,
                     const Stage& stage) const;

    Shader& shader_;
    GlVertexArray layout_;
    GlBuffer vertices_;
};

}  // namespace undercroft
