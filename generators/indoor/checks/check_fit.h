#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/level/faults.h"

namespace undercroft {

/// Finds, from the placed pieces alone, whether:
/// - no prop intersects another, or any masonry or stair;
/// - each end of each wall meets another wall or a doorway;
/// - no wall stands where another does.
void check_fit(const CheckInputWith<IndoorPlan>& subject, Faults& faults);

}  // namespace undercroft
