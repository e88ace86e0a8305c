#pragma once

#include "generators/indoor/dressing/placed.h"

namespace undercroft {

/// Changes to a space that is built and furnished already, so that all else in it stays as it was.

/// Unless `roll` is 0, swaps each wall for a variant that needs no more of the room than it did.
void reroll_walls(const Space& space, int roll, const Kit& kit, std::vector<Placed>& placed);

/// Takes away the runs that are broken, with what hangs on them or stands in the gap, and leaves
/// rubble that can be walked over, if the kit has any.
void knock_down_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed);

}  // namespace undercroft
