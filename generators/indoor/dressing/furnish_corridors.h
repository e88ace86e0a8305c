#pragma once

#include "generators/indoor/dressing/walls.h"

namespace undercroft {

/// Stands the plan's chests against their walls, and adds the kit's corridor theme. Nothing else
/// that the walker could run into is placed, and a cell gets one prop at the most.
std::vector<Placed> furnish_corridors(const Space& space, const PlacedWalls& placed_walls,
                                      float density, int prop_roll, const Kit& kit);

}  // namespace undercroft
