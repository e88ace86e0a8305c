#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// The minimum spanning tree over a floor's near neighbours, from its first room outward: each
/// link's `from` is that room or an earlier link's `to`. The other neighbours are added to the
/// draft's spares.
///
/// Rooms are neighbours where their Voronoi regions on the lattice meet, so links do not cross.
std::vector<Neighbours> link_rooms(Draft& draft, int floor, int first_room);

}  // namespace undercroft
