#pragma once

#include "engine/render/canvas.h"
#include "engine/render/draw_context.h"
#include "engine/render/screen_triangle.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Works out ambient occlusion from depth alone.
class OcclusionPass {
public:
    explicit OcclusionPass(ShaderLibrary& shaders)
        : shader_(shaders.add("screen.vert", "occlusion.frag")) {}

    /// For each pixel of `tile`. What lies round it is looked up in `whole`, the whole picture.
    const Canvas& draw(const DrawContext& context, const Canvas& tile, const Canvas& whole);

private:
    Shader& shader_;
    ScreenTriangle screen_;
    Canvas occlusion_{GL_RG32F};
};

}  // namespace undercroft
