#pragma once

#include "generators/level/faults.h"
#include "generators/levels/world/world_plan.h"

namespace undercroft {

/// No piece is there twice, and nothing wild stands on a road. Each road can be walked, over its
/// bridges too, and is nowhere steep. Each site is built, and each entrance leads down to the
/// depths.
void check_ways(const CheckInputWith<WorldPlan>& subject, Faults& faults);

/// What is under a world's land, as a level by itself with its floor at 0 and its stairs walled up:
/// its plan, and what was built of that.
IndoorPlan depths_alone(IndoorPlan depths);
CheckInput built_depths(const CheckInput& world, const IndoorPlan& depths);

}  // namespace undercroft
