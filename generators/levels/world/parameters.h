#pragma once

#include "generators/settlement/plot.h"

namespace undercroft {

struct WorldParameters {
    float site_density = 0.9F;
    float sea_level = 0;
    float mountains = 0.5F;
    float forest = 0.5F;
    int view_distance = 1280;
    float rivers = 0.5F;
    float temperature = 17;
    float undergrowth = 1;
    float prop_density = 1;
};

/// These heights never change, so that quays, bridges and stairs always fit. `sea_level` sinks the
/// land instead.
constexpr float world_sea_m = town_sea_level;
constexpr float world_underside_m = -11;  ///< Under the deepest sea bed.
constexpr float depths_floor_m = -16;

/// The ground is this far under a floor, which would otherwise flicker against it.
constexpr float bedding_m = 0.045F;

}  // namespace undercroft
