#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/render_texture.h"
#include "engine/render/screen_triangle.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Spreads the brightest light: halves it several times, and adds the halves back up. It works at
/// one size whatever the picture's, so that a poster blooms as its thumbnail does.
class BloomPass {
public:
    explicit BloomPass(ShaderLibrary& shaders);

    void draw(const DrawContext& context, const RenderTexture& whole);

    [[nodiscard]] const RenderTexture& bloom() const { return levels_.front(); }

private:
    void blur(const RenderTexture& from, RenderTexture& to, glm::ivec2 size,
              FrameStats& stats) const;

    Shader& gather_;
    Shader& blur_;
    ScreenTriangle screen_;
    std::vector<RenderTexture> levels_;
};

}  // namespace undercroft
