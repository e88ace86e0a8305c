#pragma once

#include "generators/level/faults.h"
#include "generators/settlement/town_plan.h"

namespace undercroft {

/// The grid is a disc of convex quads with no crack, and no corner of more than 165 degrees.
void check_quad_grid(const CheckInputWith<TownPlan>& subject, Faults& faults);

/// The walker can get from the start to the middle of every street, square and bridge. In an
/// endless level, a way may also come in from beyond the chunks that were built.
void check_streets(const CheckInputWith<TownPlan>& subject, Faults& faults);

}  // namespace undercroft
