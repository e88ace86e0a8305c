#pragma once

#include "engine/render/light_grid.h"
#include "engine/render/shadow_pass.h"

namespace undercroft {

/// Draws the level's lit surfaces.
class SurfacePass {
public:
    explicit SurfacePass(const std::filesystem::path& shaders);

    /// `shadows` is null when the sun casts none.
    void draw(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view,
              const LightGrid& lights, const ShadowPass* shadows, FrameStats& stats);

private:
    Shader plain_;
    Shader shadowed_;
    GlSampler sampler_;
    DrawList list_;
};

}  // namespace undercroft
