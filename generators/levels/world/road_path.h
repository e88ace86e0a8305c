#pragma once

#include <vector>

#include "engine/core/grid.h"

namespace undercroft {

constexpr float road_grid_m = 8;

/// The most that a road climbs in a metre, and the longest bridge.
constexpr float steepest_road = 0.25F;
constexpr float longest_bridge_m = 66;

/// One node of a way.
struct RoadNode {
    GridPoint node{};
    bool is_bridge = false;  ///< From here to the next.
};

/// The cheapest way between two nodes of a grid of heights, `road_grid_m` apart, by A*; or none.
///
/// A metre costs more the steeper it is, so a way winds round hills. It may not enter a node whose
/// `extra_costs` entry is negative, and pays the extra cost of the others for each metre. It
/// crosses water only in one straight span, between low banks.
std::vector<RoadNode> find_road_path(const Grid<float>& heights, const Grid<float>& extra_costs,
                                     GridPoint from, GridPoint to);

}  // namespace undercroft
