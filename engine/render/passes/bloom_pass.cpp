#include "engine/render/passes/bloom_pass.h"

namespace undercroft {
namespace {

constexpr int level_count = 6;

/// The first level is the picture, scaled to fit in this.
constexpr glm::vec2 first_level{640, 360};

}  // namespace

BloomPass::BloomPass(ShaderLibrary& shaders)
    : gather_(shaders.add("screen.vert", "bloom_gather.frag")),
      blur_(shaders.add("screen.vert", "bloom_blur.frag")) {
    for (int level = 0; level < level_count; ++level) {
        levels_.emplace_back(RenderTexture::Format{GL_RGBA16F});
    }
}

void BloomPass::draw(const DrawContext& context, const RenderTexture& whole) {
    const glm::vec2 picture(context.view.frame.size);
    const float scale = std::min(first_level.x / picture.x, first_level.y / picture.y);
    const glm::ivec2 size = glm::max(glm::ivec2(picture * scale + 0.5F), 1);

    levels_.front().begin(size);
    gather_.use();
    gather_.set("u_step", 1.0F / glm::vec2(size));
    gather_.set("u_exposure", context.view.frame.environment.exposure);
    whole.bind_colour(TextureUnit::picture);
    screen_.draw(context.stats);

    blur_.use();
    for (int level = 1; level < level_count; ++level) {
        blur(levels_[level - 1], levels_[level], glm::max(size >> level, 1), context.stats);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int level = level_count - 1; level > 0; --level) {
        blur(levels_[level], levels_[level - 1], levels_[level - 1].size(), context.stats);
    }
    glDisable(GL_BLEND);
}

void BloomPass::blur(const RenderTexture& from, RenderTexture& to, glm::ivec2 size,
                     FrameStats& stats) const {
    to.begin(size);
    blur_.set("u_step", 1.0F / glm::vec2(glm::min(from.size(), size)));
    from.bind_colour(TextureUnit::picture);
    screen_.draw(stats);
}

}  // namespace undercroft
