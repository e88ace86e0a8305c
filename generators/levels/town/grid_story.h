#pragma once

#include "generators/level/timeline.h"
#include "generators/levels/town/town.h"

namespace undercroft {

/// Adds a stage for each step of the grid's making, and then those that build on it.
void record_grid(const TownParameters& parameters, Seed seed, Timeline& timeline);

}  // namespace undercroft
