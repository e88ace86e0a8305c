#pragma once

#include "generators/dungeon/draft.h"

namespace undercroft {

/// A stair needs this many cells out from its room: its own two, and two for the room at its foot.
constexpr int stair_reach_cells = 4;

/// The stair into the dungeon: at a side of it, leading in.
Stair choose_entrance(const Lattice& lattice, Seed seed);

/// Makes a stair's cells on one of its floors, and keeps corridors away from them.
void dig_well(Draft& draft, const Stair& stair, int floor, int room);

/// Leads a stair down from the room of a floor that is furthest from the start and has rock enough
/// beside it. False if none has.
bool add_stair_down(Draft& draft, int floor, Seed seed);

}  // namespace undercroft
