#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/render_texture.h"
#include "engine/render/screen_triangle.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Turns the scene's linear light into the picture, with occlusion, bloom and tone mapping.
class CompositePass {
public:
    /// How many pixels to each side of its own a pixel depends on.
    static constexpr int reach_pixels = 4;

    explicit CompositePass(ShaderLibrary& shaders)
        : shader_(shaders.add("screen.vert", "composite.frag")) {}

    void draw(const DrawContext& context, const RenderTexture& light,
              const RenderTexture& occlusion, const RenderTexture& bloom) const;

private:
    Shader& shader_;
    ScreenTriangle screen_;
};

}  // namespace undercroft
