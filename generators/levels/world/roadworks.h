#pragma once

#include <memory>
#include <span>

#include "generators/land/earthworks.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// A road changes nothing that is further from its middle than this.
constexpr float road_reach_m = 14;

/// Levels the land across each road, and cuts or banks it up at the sides. The land under a bridge
/// is only cut, and that under `sites` is left as it is.
void cut_roads(std::span<const std::shared_ptr<const Road>> roads, std::span<const Site> sites,
               const SampleTile& tile, Grid<float>& heights, Grid<Wear>& wear);

}  // namespace undercroft
