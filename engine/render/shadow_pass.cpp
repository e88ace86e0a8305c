#include "engine/render/shadow_pass.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace undercroft {
namespace {

constexpr float least_reach_m = 48;

/// What gets shadows: the level, as far from the focus as the camera is likely to look.
Bounds shadowed_part(const GpuChunks& chunks, const FrameView& view) {
    const glm::vec3 focus(view.frame.camera.focus() - view.anchor.corner());
    Bounds resident;
    for (const auto& [coord, chunk] : chunks.chunks()) {
        if (!chunk.items.empty()) {
            resident.include(chunk.extent.moved(coord.offset_from(view.anchor)));
        }
    }
    if (resident.empty()) {
        return {focus, focus};
    }
    const float range = view.frame.camera.orbits() ? view.frame.camera.distance : 4 * view.eye.y;
    const float reach = least_reach_m + std::abs(range);
    return {resident.nearest(focus - reach), resident.nearest(focus + reach)};
}

}  // namespace

void ShadowPass::draw(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view,
                      FrameStats& stats) {
    resize(view.frame.quality == Quality::high ? 3072 : 1536);

    // A size in steps, and a centre on a whole texel, keep shadow edges still as the camera moves.
    const Bounds part = shadowed_part(chunks, view);
    const float radius = std::exp2(std::ceil(std::log2(glm::length(part.size()) / 2 + 1) * 4) / 4);
    texel_m_ = 2 * radius / static_cast<float>(side_);

    const glm::mat4 turn = glm::lookAt(glm::vec3(0), -sun_direction(), glm::vec3(0, 1, 0));
    const glm::vec3 centre =
        glm::round(glm::vec3(turn * glm::vec4(part.centre(), 1)) / texel_m_) * texel_m_;
    clip_ = glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
            glm::translate(glm::mat4(1), -centre) * turn;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, side_, side_);
    glClear(GL_DEPTH_BUFFER_BIT);

    shader_.use();
    shader_.set("u_clip", clip_);
    shader_.set("u_instances", TextureUnit::instances);
    list_.build(chunks, kit, view, clip_);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    list_.draw(kit, shader_, DrawList::Materials::ignored, stats);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void ShadowPass::apply(const Shader& shader) const {
    bind_texture(TextureUnit::shadow, GL_TEXTURE_2D, depth_);
    shader.set("u_shadow", TextureUnit::shadow);
    shader.set("u_shadow_clip", clip_);
    shader.set("u_shadow_texel", glm::vec2(texel_m_, 1 / static_cast<float>(side_)));
}

void ShadowPass::resize(int side) {
    if (std::exchange(side_, side) == side) {
        return;
    }
    bind_texture(TextureUnit::shadow, GL_TEXTURE_2D, depth_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

}  // namespace undercroft
