#pragma once

#include "engine/render/lighting.h"

namespace undercroft {

/// Draws the level's pieces, lit.
class SurfacePass {
public:
    explicit SurfacePass(ShaderLibrary& shaders)
        : shader_(shaders.add("surface.vert", "surface.frag")) {}

    void draw(const DrawContext& context, const DrawList& pieces, Lighting& lighting) const;

private:
    Shader& shader_;
    GlSampler sampler_;
};

}  // namespace undercroft
