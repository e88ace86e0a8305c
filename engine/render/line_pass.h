#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/shader.h"

namespace undercroft {

/// Draws the frame's debug lines: boldly where they are in view, and faintly where hidden.
class LinePass {
public:
    explicit LinePass(const std::filesystem::path& shaders);

    void draw(const FrameView& view, FrameStats& stats) const;

private:
    Shader shader_;
    GlVertexArray layout_;
    GlBuffer vertices_;
};

}  // namespace undercroft
