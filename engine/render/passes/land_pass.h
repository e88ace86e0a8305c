#pragma once

#include "engine/render/ground_list.h"
#include "engine/render/lighting.h"
#include "engine/render/screen_triangle.h"

namespace undercroft {

/// Draws land and sea, for chunks that have ground.
///
/// The sea has no mesh. Whatever is seen under its level, be that ground or nothing, is shaded as
/// the water in front of it. So the shore is exact to the pixel, and cannot fight for depth.
class LandPass {
public:
    explicit LandPass(ShaderLibrary& shaders);

    void draw_ground(const DrawContext& context, Lighting& lighting);

    /// Covers what is left with open sea and sky.
    void draw_horizon(const DrawContext& context, Lighting& lighting);

private:
    void use(Shader& shader, const DrawContext& context, Lighting& lighting);

    Shader& ground_shader_;
    Shader& dry_shader_;
    Shader& horizon_shader_;
    Shader& sky_shader_;
    GroundList ground_;
    ScreenTriangle screen_;
    std::optional<GlTexture> grain_;
};

}  // namespace undercroft
