#pragma once

#include "generators/land/earthworks.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// No field is further than this from the edge of its town.
constexpr float farmland_m = 85;

/// Lays a patchwork of fields round a town, with hedges between them. They are the Voronoi regions
/// of a Poisson-disk set, less those that are left as pasture.
void till_round(const Site& town, const SampleTile& tile, Grid<Wear>& wear);

}  // namespace undercroft
