#pragma once

#include "generators/generator.h"
#include "generators/landscape/parameters.h"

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
