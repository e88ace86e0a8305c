#pragma once

#include "generators/level/generator.h"
#include "generators/levels/world/parameters.h"

namespace undercroft {

/// An endless land with towns, mazes, ruins and roads on it, and the depths under it.
std::shared_ptr<const Level> generate_world(const WorldParameters& parameters, Seed seed,
                                            const std::shared_ptr<const Kit>& kit);

Generator world_generator();

}  // namespace undercroft
