#pragma once

#include "generators/land/parameters.h"
#include "generators/level/generator.h"

namespace undercroft {

struct TerrainParameters {
    int size = 385;
    bool island = true;
    LandParameters land;
};

std::shared_ptr<const Level> generate_terrain(const TerrainParameters& parameters, Seed seed,
                                              const std::shared_ptr<const Kit>& kit);

Generator terrain_generator();

}  // namespace undercroft
