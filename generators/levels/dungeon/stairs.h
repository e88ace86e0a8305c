#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// A stair needs this many cells out from its room: its own two, and two for the room at its foot.
constexpr int stair_reach_cells = 4;

constexpr int well_cells = 2;

/// Whether a stair can lead down out of a room, with `reach` cells from the room inside the
/// dungeon.
bool can_dig_well(const Draft& draft, int room, const Stair& stair, int reach);

/// Such a stair, nearest the middle of a side.
std::optional<Stair> find_site(const Draft& draft, int index, int reach, Random& random);

/// Puts the two markers at the first stair and the last.
void mark_start_and_exit(IndoorPlan& layout);

/// The stair into the dungeon: at a side of it, leading in.
Stair choose_entrance(const Lattice& lattice, Seed seed);

/// Makes a stair's cells on one of its floors, and keeps corridors away from them.
void dig_well(Draft& draft, const Stair& stair, int floor, int room);

/// Leads a stair down from the room of a floor that is furthest from the start and has rock enough
/// beside it. False if none has.
bool add_stair_down(Draft& draft, int floor, Seed seed);

}  // namespace undercroft
