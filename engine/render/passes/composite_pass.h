#pragma once

#include "engine/render/canvas.h"
#include "engine/render/draw_context.h"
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

    void draw(const DrawContext& context, const Canvas& light, const Canvas& occlusion,
              const Canvas& bloom) const;

private:
    Shader& shader_;
    ScreenTriangle screen_;
};

}  // namespace undercroft
