#pragma once

#include "engine/render/lighting.h"

namespace undercroft {

/// Draws the level's pieces, lit.
class SurfacePass {
public:
    explicit SurfacePass(ShaderLibrary& shaders)
        : shader_(shaders.add("surface.vert", "surface.frag")),
          cut_out_shader_(shaders.add("surface.vert", "cut_out.frag")) {}

    void draw(const DrawContext& context, const DrawList& pieces, Lighting& lighting) const;

private:
    Shader& shader_;
    /// Apart, since a shader that may discard is slower for all it draws.
    Shader& cut_out_shader_;
    GlSampler sampler_;
};

}  // namespace undercroft
