#pragma once

#include <functional>

#include "generators/levels/world/world_layers.h"

namespace undercroft {

using Waypoints = std::vector<glm::dvec3>;

/// The middle of the street of a town that is nearest to a place.
glm::dvec3 nearest_street(const Site& town, const Ward& ward, glm::dvec2 place);

/// Through a town, from the street that is nearest to one place to that which is nearest to
/// another.
Waypoints by_street(const Site& town, const Ward& ward, glm::dvec2 from, glm::dvec2 to);

/// From the gate of one of a road's sites to that of the other.
Waypoints by_road(const Road& road, const Site& from);

/// Through the depths, from the corridor or room nearest to one place to that nearest to another.
Waypoints by_corridor(const WorldLayers& layers, glm::dvec3 from, glm::dvec3 to);

/// The roads, in order, to the nearest site that `is_wanted` other than `from`; none if that is
/// further than `limit_m` by road.
std::vector<RoadLayer::Branch> roads_to(const RoadLayer& roads, const Site& from,
                                        const std::function<bool(const Site&)>& is_wanted,
                                        double limit_m);

}  // namespace undercroft
