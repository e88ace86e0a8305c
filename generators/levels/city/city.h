#pragma once

#include "generators/level/generator.h"
#include "generators/settlement/parameters.h"

namespace undercroft {

struct CityParameters {
    Relaxation relaxation;
    Buildings buildings;
    Rolls rolls;
};

std::shared_ptr<const Level> generate_city(const CityParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit);

Generator city_generator();

}  // namespace undercroft
