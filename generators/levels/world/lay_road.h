#pragma once

#include "generators/levels/world/site_layer.h"

namespace undercroft {

/// A road keeps within this of the rectangle that its sites' centres span.
constexpr float road_detour_m = 128;

inline WideRect road_bounds(const Site& a, const Site& b) {
    return WideRect{glm::min(a.centre, b.centre), glm::max(a.centre, b.centre)}.grown(
        road_detour_m);
}

/// Finds a way from one site to another, round all the rest, and eases its bends and its slopes.
Road lay_road(const Site& from, const Site& to, const Relief& relief, const SiteLayer& sites);

}  // namespace undercroft
