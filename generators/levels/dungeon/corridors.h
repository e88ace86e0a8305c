#pragma once

#include <span>

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Joins each room of a floor's spanning tree to its parent, or to any corridor that it meets on
/// the way. The result is still a tree. A room that nothing can be dug to is filled in again.
/// Returns whether all were joined.
bool dig_tree(Draft& draft, std::span<const Neighbours> tree);

/// Digs some of the spare links, the shorter ones first. Each makes one loop, and none leaves its
/// zone or comes to a secret room, so no lock or secret door can be gone round. Together they
/// cut only a small share of the main path.
void dig_loops(Draft& draft);

}  // namespace undercroft
