#include "engine/render/cascades.h"

#include <cmath>

namespace undercroft {
namespace {

/// Shadows end this many times as far off as the nearest of the level, or at the least distance.
constexpr float reach_ratio = 5;
constexpr std::array<float, max_cascades> least_reach_m{120, 300, 600};  ///< By their number.
constexpr float least_slice_m = 6;

/// What a map must cover stays this near its middle: shaders/sun_shadow.glsl fades its edges out.
constexpr float trusted_share = 0.86F;

/// A map must be this much finer than the next to be worth drawing.
constexpr float least_gain = 1.3F;

/// Sizes come in these steps, so that a map changes its texels seldom.
constexpr float steps_an_octave = 3;

/// A map moves in steps of this share of its side, so that it is drawn again seldom.
constexpr float stride_share = 1.0F / 16;

/// The heights that a map spans come in these steps, since far chunks come and go.
constexpr float height_step_m = 4;

/// The box round the sphere round a slice of the view. Turning the camera does not change its size.
Bounds box_round_slice(const FrameView& view, float from, float to) {
    const float middle = (from + to) / 2;
    const float radius = glm::length(glm::vec3(view.half_view_at(to), to - middle));
    const glm::vec3 centre = view.cull_view.eye + view.frame.camera.forward() * middle;
    return Bounds{centre, centre}.grown(radius);
}

/// How far along the line of sight the level begins and ends.
glm::vec2 depths_of(const FrameView& view, const Bounds& level) {
    const glm::vec3 forward = view.frame.camera.forward();
    const float middle = glm::dot(level.centre() - view.cull_view.eye, forward);
    const float reach = glm::dot(level.size() / 2.0F, glm::abs(forward));
    glm::vec2 range(std::max(middle - reach, view.depth_range.x),
                    std::min(middle + reach, view.depth_range.y));

    // Looking down, it lies between where the bottom of the picture meets its top, and where the
    // top of the picture meets its bottom.
    const float spread = view.frame.camera.up().y;
    const float widening = view.cull_view.is_perspective ? view.half_view_at(1).y * spread : 0;
    const float shift = view.cull_view.is_perspective ? 0 : view.half_view_at(1).y * spread;
    if (forward.y - widening < 0) {
        range.x = std::max(range.x,
                           (view.cull_view.eye.y - shift - level.max.y) / (widening - forward.y));
    }
    if (forward.y + widening < 0) {
        range.y = std::min(range.y,
                           (level.min.y - view.cull_view.eye.y - shift) / (widening + forward.y));
    }
    return {range.x, std::max(range.x, range.y)};
}

Cascade cover(const Bounds& part, const Bounds& level, glm::vec3 sun, int texels) {
    const glm::vec2 slide = -on_plan(sun) / sun.y;
    Rect area = on_plan(part).moved(slide * part.min.y);
    area.include(on_plan(part).moved(slide * part.max.y));

    const float side =
        (std::max(area.size().x, area.size().y) + 1) / (trusted_share - stride_share);
    const float stepped = std::exp2(std::ceil(std::log2(side) * steps_an_octave) / steps_an_octave);
    const float texel =
        chunk_size_m /
        std::max(1.0F, std::floor(static_cast<float>(texels) * chunk_size_m / stepped));
    const float stride = std::floor(static_cast<float>(texels) * stride_share);
    const glm::vec2 centre = glm::round(area.centre() / (stride * texel)) * stride * texel;

    // North is up, so that faces keep their winding. Depth runs down from above the highest piece.
    const float scale = 2 / (texel * static_cast<float>(texels));
    const float top = std::ceil(level.max.y / height_step_m) * height_step_m + 1;
    const float depth_scale =
        2 / (top - std::floor(level.min.y / height_step_m) * height_step_m + 1);
    return {{{scale, 0, 0, 0},
             {slide.x * scale, -slide.y * scale, -depth_scale, 0},
             {0, -scale, 0, 0},
             {-centre.x * scale, centre.y * scale, top * depth_scale - 1, 1}},
            texel};
}

}  // namespace

void plan_cascades(const FrameView& view, const Bounds& level, std::vector<Cascade>& cascades) {
    glm::vec2 range = depths_of(view, level);
    const int count = view.cull_view.is_perspective ? view.settings.cascades : 1;
    if (view.cull_view.is_perspective) {
        range.y = std::min(range.y, std::max(least_reach_m.at(count - 1), range.x * reach_ratio));
    }

    // Each slice is the same multiple of the one before. They are planned from the furthest in.
    const float first = std::max(range.x, least_slice_m);
    cascades.clear();
    for (int slice = count; slice > 0; --slice) {
        const float share = static_cast<float>(slice) / static_cast<float>(count);
        const float end =
            slice == count || range.y <= first ? range.y : first * std::pow(range.y / first, share);
        const Bounds box = box_round_slice(view, range.x, end);
        const Cascade cascade =
            cover({level.nearest(box.min), level.nearest(box.max)}, level,
                  view.atmosphere.light_direction, view.settings.cascade_texels);
        if (cascades.empty() || cascade.texel_m * least_gain < cascades.front().texel_m) {
            cascades.insert(cascades.begin(), cascade);
        }
    }
}

}  // namespace undercroft
