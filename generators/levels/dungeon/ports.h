#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// A way out of a room to the lattice: a straight stub of cells, in rock on both sides, from its
/// door to the line of rock round the room's claim.
struct Port {
    GridPoint node;  ///< Of the claim, which it leaves along `outward`.
    GridPoint outward;
    GridPoint door;
    GridPoint mouth;
};

/// The port from a node of a room's claim, if one can be dug there now.
std::optional<Port> port_at(const Draft& draft, const Room& room, GridPoint node,
                            GridPoint outward);

std::vector<Port> ports_of(const Draft& draft, const Room& room);

}  // namespace undercroft
