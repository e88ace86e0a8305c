#pragma once

#include "engine/render/draw_list.h"

namespace undercroft {

/// From a surface toward the sun.
inline glm::vec3 sun_direction() {
    return glm::normalize(glm::vec3(-0.52F, 0.74F, 0.3F));
}

/// Draws depth from the sun, over the part of the level around the camera's focus.
class ShadowPass {
public:
    explicit ShadowPass(const std::filesystem::path& shaders) : shader_(shaders, "shadow") {}

    void draw(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view, FrameStats& stats);

    /// Sets the uniforms that shaders/sun_shadow.glsl declares.
    void apply(const Shader& shader) const;

private:
    void resize(int side);

    Shader shader_;
    DrawList list_;
    GlTexture depth_;
    GlFramebuffer framebuffer_;
    int side_ = 0;
    glm::mat4 clip_{1};
    float texel_m_ = 0;
};

}  // namespace undercroft
