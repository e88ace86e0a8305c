#pragma once

#include <functional>

#include "engine/collision/walk_grid.h"

namespace undercroft {

/// What a route is looked for by.
struct RouteSearch {
    /// How good a place is to end at. The search stops at the first that scores `enough`.
    std::function<float(glm::dvec3)> score;
    float enough = std::numeric_limits<float>::max();

    /// Whether an actor that is a barrier may be passed.
    std::function<bool(const Actor&)> may_pass;

    /// How far from its start, along X or Z, the route may go.
    float reach_m = 1e6F;
};

/// Waypoints from `start` to the best place that the body can reach, found breadth first. The way
/// from each to the next is straight and free.
std::vector<glm::dvec3> find_route(WalkGrid& walk_grid, const Foothold& start,
                                   const RouteSearch& search);

}  // namespace undercroft
