#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/render_texture.h"
#include "engine/render/screen_triangle.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Works out ambient occlusion from depth alone.
class OcclusionPass {
public:
    explicit OcclusionPass(ShaderLibrary& shaders)
        : shader_(shaders.add("screen.vert", "occlusion.frag")) {}

    /// For each pixel of `tile`. What lies round it is looked up in `whole`, the whole picture.
    const RenderTexture& draw(const DrawContext& context, const RenderTexture& tile,
                              const RenderTexture& whole);

private:
    Shader& shader_;
    ScreenTriangle screen_;
    RenderTexture occlusion_{{GL_RG32F, GL_RG, GL_NEAREST}};
};

}  // namespace undercroft
