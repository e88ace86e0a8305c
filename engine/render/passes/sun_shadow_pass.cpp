#include "engine/render/passes/sun_shadow_pass.h"

#include "engine/render/frustum.h"
#include "engine/scene/bedrock.h"

namespace undercroft {
namespace {

/// The radius of the blur, unless that is less than a texel or more than a few.
constexpr float penumbra_m = 0.09F;
constexpr float least_blur_texels = 1.3F;
constexpr float most_blur_texels = 4;

/// Shadows are blurred, so they need less detail than their texels could hold.
constexpr float detail_share = 0.6F;

/// Land casts its shadow from a coarser grid than it is shaded by, so from this much lower.
constexpr float least_sunk_m = 0.3F;
constexpr float sunk_texels = 3;

void list_casters(const DrawContext& context, const Cascade& cascade,
                  std::vector<std::size_t>& serials) {
    const Frustum frustum(cascade.clip);
    serials.clear();
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const Bounds box = chunk.extent.moved(coord.offset_from(context.view.anchor));
        if (!box.empty() && frustum.may_see(box) && !context.view.is_lost_in_haze(box)) {
            serials.push_back(chunk.serial);
        }
    }
}

}  // namespace

void SunShadowPass::draw(const DrawContext& context) {
    const FrameView& view = context.view;
    Bounds level = context.chunks.extent_from(view.anchor);
    level = (level.empty() ? Bounds{view.cull_view.eye, view.cull_view.eye} : level);
    level = {level.min - glm::vec3(bedrock_reach_m, bedrock_depth_m, bedrock_reach_m),
             level.max + glm::vec3(bedrock_reach_m, 0, bedrock_reach_m)};

    plan_cascades(view, level, wanted_);
    texels_ = view.settings.cascade_texels;
    const bool is_lost = map_.resize(texels_, static_cast<int>(wanted_.size()));
    if (is_lost || anchor_ != view.anchor || filter_ != view.filter) {
        forget();
        anchor_ = view.anchor;
        filter_ = view.filter;
    }
    cascades_.resize(wanted_.size());

    for (std::size_t i = 0; i < wanted_.size(); ++i) {
        list_casters(context, wanted_[i], found_);
        if (cascades_[i] == wanted_[i] && casters_.at(i) == found_) {
            continue;
        }
        const CullView cull_view{.clip = wanted_[i].clip,
                                 .pixels_per_metre = detail_share / wanted_[i].texel_m};
        list_.build(context, cull_view);
        map_.begin(static_cast<int>(i));
        glClear(GL_DEPTH_BUFFER_BIT);
        shader_.use();
        shader_.set("u_clip", cull_view.clip);
        list_.draw_casters(context);
        if (context.drawables.has_cut_outs()) {
            cut_out_shader_.use();
            cut_out_shader_.set("u_clip", cull_view.clip);
            list_.draw_cut_outs(context, cut_out_shader_);
        }
        if (view.is_over_land()) {
            ground_shader_.use();
            ground_.draw(context, cull_view, {ground_shader_, ground_shader_},
                         least_sunk_m + sunk_texels * wanted_[i].texel_m);
        }
        cascades_[i] = wanted_[i];
        casters_.at(i) = found_;
    }
}

void SunShadowPass::apply(const Shader& shader) const {
    std::array<glm::mat4, max_cascades> clips{};
    std::array<glm::vec2, max_cascades> blurs{};
    for (std::size_t i = 0; i < cascades_.size(); ++i) {
        const float texel_m = cascades_[i].texel_m;
        const float blur = std::clamp(penumbra_m / texel_m, least_blur_texels, most_blur_texels);
        clips.at(i) = cascades_[i].clip;
        blurs.at(i) = glm::vec2(texel_m, 1 / static_cast<float>(texels_)) * blur;
    }
    map_.bind();
    shader.set("u_cascade_clip", clips);
    shader.set("u_cascade_blur", blurs);
    shader.set("u_cascades", static_cast<float>(cascades_.size()));
}

}  // namespace undercroft
