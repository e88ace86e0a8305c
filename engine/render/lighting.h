#pragma once

#include "engine/render/passes/lamp_shadow_pass.h"
#include "engine/render/passes/sun_shadow_pass.h"

namespace undercroft {

/// All that lights a surface: what shaders/lit.glsl reads, and the passes that prepare it.
struct Lighting {
    explicit Lighting(ShaderLibrary& shaders) : sun_shadows(shaders), lamp_shadows(shaders) {}

    /// `changed` lists the chunks that have come, gone been replaced or been reshaped.
    /// The allowance and the result are as for `LampGrid`.
    bool update(const GpuChunks& chunks, std::span<const ChunkCoord> changed, double allowance_ms);

    /// Brings the shadow maps up to date for a whole picture.
    void prepare(const DrawContext& context);

    /// Uses a shader that includes lit.glsl, with all its uniforms but the material's. What
    /// `is_land` is never down a shaft, so no lamp lights it by day.
    void use(Shader& shader, const FrameView& view, bool is_land = false);

    LampGrid lamps;
    SunShadowPass sun_shadows;
    LampShadowPass lamp_shadows;
};

}  // namespace undercroft
