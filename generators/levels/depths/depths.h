#pragma once

#include <span>

#include "generators/indoor/breaches.h"
#include "generators/level/generator.h"
#include "generators/levels/depths/parameters.h"
#include "generators/levels/depths/stair_foot.h"

namespace undercroft {

/// The style comes from `fit_style`. `stairs` has all those within two rings; their flights are not
/// built.
std::shared_ptr<const Scene> build_depths_chunk(ChunkCoord chunk,
                                                const DepthsParameters& parameters, Seed seed,
                                                const Kit& kit, const Breaches& breaches,
                                                std::span<const StairFoot> stairs = {});

/// An endless dungeon of rooms and corridors, in which any rectangle of chunks is connected.
std::shared_ptr<const Level> generate_depths(const DepthsParameters& parameters, Seed seed,
                                             const std::shared_ptr<const Kit>& kit);

Generator depths_generator();

}  // namespace undercroft
