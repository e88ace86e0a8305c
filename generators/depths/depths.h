#pragma once

#include "generators/depths/parameters.h"
#include "generators/generator.h"

namespace undercroft {

/// An endless dungeon of rooms and corridors, in which any rectangle of chunks is connected.
std::shared_ptr<const Level> generate_depths(const DepthsParameters& parameters, Seed seed,
                                             const std::shared_ptr<const Kit>& kit);

Generator depths_generator();

}  // namespace undercroft
