#pragma once

#include <string>
#include <vector>

#include "engine/scene/scene.h"

namespace undercroft {

/// The area that two footprints share, found by clipping one polygon with the other. It owes
/// nothing to the separating-axis test, which it is there to check.
double shared_area(const OrientedBox& a, const OrientedBox& b);

/// Names each prop that overlaps another prop, a wall, a doorway or a pillar.
std::vector<std::string> find_overlaps(const Scene& scene, const Kit& kit);

}  // namespace undercroft
