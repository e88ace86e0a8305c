#pragma once

#include <span>

#include "generators/levels/depths/gates.h"

namespace undercroft {

/// Digs one chunk's corridors, so that its four gates and every room or part of a room in it are
/// joined without leaving it. Each room then has the chance `loops` of a short cut as well.
///
/// `cells` holds the rooms of the chunk and of one cell round it; only the chunk is dug, and none
/// of the rock in `spared`.
void dig_corridors(Grid<Cell>& cells, std::span<const Gate> gates, std::span<const Room> rooms,
                   const GridRect& spared, float loops, Seed seed);

}  // namespace undercroft
