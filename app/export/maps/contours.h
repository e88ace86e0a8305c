#pragma once

#include "engine/core/grid.h"
#include "generators/level/drawing.h"

namespace undercroft {

/// The closed outlines of the ground that is higher than `level`, by marching squares, in units of
/// samples. Those that meet the grid's edge go on round the outside of it. A hollow's outline turns
/// the other way from a hill's.
std::vector<Polyline> contours_at(const Grid<float>& heights, float level);

}  // namespace undercroft
