#pragma once

#include "engine/core/random.h"
#include "generators/algorithms/quad_grid/lattice.h"

namespace undercroft {

/// A triangle of the lattice, or two that have been merged.
struct Face {
    std::array<GridPoint, 4> corners{};  ///< Turning from +X toward +Z.
    int count = 3;
};

/// Step 1: the triangles of a hexagon round the origin.
std::vector<Face> fill_hexagon(int rings);

/// Step 2: merges neighbours in random order, until no two that are left are neighbours. The pairs
/// come first, in that order, and each was parted from its first corner to its third.
///
/// With `parts_corners`, the two triangles at each corner of the hexagon stay apart. As one, they
/// would flatten into a triangle when the hexagon is rounded.
std::vector<Face> pair_triangles(int rings, Seed seed, bool parts_corners);

}  // namespace undercroft
