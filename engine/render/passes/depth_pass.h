#pragma once

#include "engine/render/draw_list.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Lays down the depth of the pieces before they are lit, so that no pixel is lit twice. It pays
/// indoors, where rooms hide rooms: the torches in those cost nothing.
class DepthPass {
public:
    explicit DepthPass(ShaderLibrary& shaders)
        : shader_(shaders.add("depth_only.vert", "depth_only.frag")) {}

    void draw(const DrawContext& context, const DrawList& pieces) const;

private:
    Shader& shader_;
};

}  // namespace undercroft
