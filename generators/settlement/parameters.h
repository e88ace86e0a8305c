#pragma once

#include "engine/core/parameter_table.h"
#include "generators/algorithms/quad_grid/relax.h"

namespace undercroft {

struct Buildings {
    int base_height = 2;
    float height_variation = 3;
    float density = 0.88F;
    float towers = 0.35F;
    float arches = 0.35F;
    float canals = 0.5F;
};

const ParameterTable<Buildings>& buildings_table();

ParameterTable<Relaxation> relaxation_table(int most_iterations);

}  // namespace undercroft
