#pragma once

#include "generators/kit/kit.h"

namespace undercroft {

/// A floor for a round room: a square of about that side, tiled, and cut to a disc. Its rim reaches
/// a little further than a circle in the square would, to pass under walls and meet doorways.
/// There is none if it would have too many triangles.
std::optional<Piece> cut_round_floor(const Piece& tile, float side_m);

}  // namespace undercroft
