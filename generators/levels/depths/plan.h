#pragma once

#include <span>

#include "generators/indoor/indoor_plan.h"
#include "generators/levels/depths/parameters.h"
#include "generators/levels/depths/stair_foot.h"

namespace undercroft {

/// The cells and rooms of a rectangle of chunks, with its first chunk as the origin. A chunk's
/// cells are the same in whichever rectangle they are asked for, if `stairs` has all those within a
/// ring of it.
IndoorPlan plan_depths(const ChunkRange& chunks, const DepthsParameters& parameters, Seed seed,
                       std::span<const StairFoot> stairs = {});

}  // namespace undercroft
