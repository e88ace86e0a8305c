#pragma once

#include "engine/render/frame_view.h"

namespace undercroft {

constexpr int max_cascades = 3;

/// One of the sun's shadow maps.
///
/// It is not a view from the sun, but a plan: each point is slid along the sun's rays to height 0,
/// and its depth is its height. A texel is a square of ground, a whole number of them to a chunk's
/// side. So texels stay where they are as the camera moves, even when render space jumps by a
/// chunk, and shadow edges do not crawl.
struct Cascade {
    glm::mat4 clip{1};
    float texel_m = 0;

    bool operator==(const Cascade&) const = default;
};

/// Covers what the view sees of `level` with maps, finest first, and no more of them than help.
/// They replace those in `cascades`, whose memory a steady frame uses again.
void plan_cascades(const FrameView& view, const Bounds& level, std::vector<Cascade>& cascades);

}  // namespace undercroft
