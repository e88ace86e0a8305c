#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/level/faults.h"

namespace undercroft {

/// Finds whether each key, chest, locked door and secret door of the plan was built in its cell.
void check_built(const CheckInputWith<IndoorPlan>& subject, Faults& faults);

}  // namespace undercroft
