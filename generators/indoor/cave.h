#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// A cave that fills `bounds` from side to side, grown by a cellular automaton. One that is too
/// small for that is all open.
Grid<Cell> grow_cave(const GridRect& bounds, Random& random);

}  // namespace undercroft
