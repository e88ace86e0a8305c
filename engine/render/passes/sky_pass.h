#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/screen_triangle.h"
#include "engine/render/shader_library.h"

namespace undercroft {

/// Fills whatever the level left uncovered. It comes after the level, so as to shade only that.
class SkyPass {
public:
    explicit SkyPass(ShaderLibrary& shaders) : shader_(shaders.add("screen.vert", "sky.frag")) {}

    void draw(const DrawContext& context) const;

private:
    Shader& shader_;
    ScreenTriangle screen_;
};

}  // namespace undercroft
