#pragma once

#include <array>

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// Where one crosses a chunk's border: two cells, one on each side of it.
struct Gate {
    GridPoint inside;
    GridPoint outside;

    /// The door is the gate's eastern or southern cell, and is never part of a room.
    [[nodiscard]] GridPoint door() const { return glm::max(inside, outside); }
};

/// A chunk's four gates, in the cells of a layout that holds only rooms so far, out to one cell
/// beyond the chunk.
///
/// A border's hash ranks the places along it, and the gate takes the first of those that do
/// not graze a room's side. Two neighbours see the same hash and the same rooms, so they agree
/// without either asking the other.
std::array<Gate, 4> gates_of(const IndoorPlan& rooms, ChunkCoord chunk, Seed seed);

}  // namespace undercroft
