#pragma once

#include "generators/level/generator.h"
#include "generators/levels/town/outline.h"
#include "generators/settlement/districts.h"
#include "generators/settlement/parameters.h"
#include "generators/settlement/ward.h"

namespace undercroft {

struct TownParameters {
    int rings = 8;
    Relaxation relaxation;
    Outline outline;
    Buildings buildings;
    Rolls rolls;
};

/// The first two steps.
std::vector<Face> pair_town_triangles(const TownParameters& parameters, Seed seed);

/// All four steps, with the outline shaped before the last.
QuadGrid make_town_grid(const TownParameters& parameters, Seed seed);

/// That grid, round the origin, with its plots.
Ward plan_town(const TownParameters& parameters, const Districts::Coast& coast, Seed seed);

std::shared_ptr<const Level> generate_town(const TownParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit);

Generator town_generator();

}  // namespace undercroft
