#pragma once

#include <vector>

#include "engine/core/grid.h"

namespace undercroft {

constexpr float way_pitch_m = 8;

/// The most that a road climbs in a metre, and the longest bridge.
constexpr float steepest_road = 0.25F;
constexpr float longest_bridge_m = 66;

/// One node of a way.
struct WayPoint {
    GridPoint node{};
    bool is_bridge = false;  ///< From here to the next.
};

/// The cheapest way between two nodes of a grid of heights, `way_pitch_m` apart, by A*; or none.
///
/// A metre costs more the steeper it is, so a way winds round hills. It may not enter a node whose
/// `toll` is negative, and pays the toll of the others for each metre. It crosses water only in
/// one straight span, between low banks.
std::vector<WayPoint> find_way(const Grid<float>& heights, const Grid<float>& tolls, GridPoint from,
                               GridPoint to);

}  // namespace undercroft
