#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/shader.h"

namespace undercroft {

/// Fills whatever the level left uncovered. It comes after the level, so as to shade only that.
class BackdropPass {
public:
    explicit BackdropPass(const std::filesystem::path& shaders) : shader_(shaders, "backdrop") {}

    void draw(const FrameView& view, FrameStats& stats) const;

private:
    Shader shader_;
    GlVertexArray no_attributes_;
};

}  // namespace undercroft
