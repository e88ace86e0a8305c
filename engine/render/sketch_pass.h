#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/shader.h"

namespace undercroft {

/// Draws the frame's sketch: boldly where it is in view, and faintly where hidden.
class SketchPass {
public:
    explicit SketchPass(const std::filesystem::path& shaders);

    void draw(const FrameView& view, FrameStats& stats) const;

private:
    void draw_points(GLenum mode, const std::vector<Sketch::Point>& points, const FrameView& view,
                     FrameStats& stats) const;

    Shader shader_;
    GlVertexArray layout_;
    GlBuffer vertices_;
};

}  // namespace undercroft
