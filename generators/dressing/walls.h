#pragma once

#include "generators/dressing/placed.h"
#include "generators/dressing/space.h"

namespace undercroft {

/// How many pieces fill a length: max(1, floor(length / piece_length)).
int wall_piece_count(float length, float piece_length);

/// Fills each run with wall pieces, stretched to fit its length and the space's height exactly. A
/// doorway takes the place of as many pieces as it is wide and high. One that the walker could not
/// pass through is left out.
///
/// Returns the joints between pieces within the runs, where pillars may stand.
std::vector<Post> raise_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed);

}  // namespace undercroft
