#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

/// A stretch of a tour. Each waypoint is less than a chunk from the one before, and there is some
/// way to walk there that does not stray far.
struct Leg {
    std::string news;  ///< Where it leads, in words for the player.
    std::vector<glm::dvec3> waypoints;
};

/// Each call gives the leg that goes on from the last. One with no waypoints is the end.
using Itinerary = std::function<Leg()>;

}  // namespace undercroft
