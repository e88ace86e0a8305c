#pragma once

#include "generators/land/land_plan.h"
#include "generators/level/faults.h"

namespace undercroft {

/// The land is finite, and is the plan's. Neighbouring chunks share their border, bit for bit. Wild
/// pieces keep their spacing, and stand on dry ground that is not a cliff.
void check_land(const CheckInputWith<LandPlan>& subject, Faults& faults);

}  // namespace undercroft
