#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Begins a floor with a room at the foot of the stair that comes down to it, and scatters more up
/// to `count` in all. Each is tried at random places, smaller and smaller, until it overlaps
/// nothing.
void place_rooms(Draft& draft, int floor, int count, Seed seed);

/// Whether a room could have those cells, with rock all round it.
bool is_unclaimed(const Draft& draft, int floor, const GridRect& cells);

/// Round rooms and crosses have their axes on the lattice's lines, where doors can be.
GridRect onto_lines(const Lattice& lattice, Shape shape, const GridRect& bounds);

/// Makes a room's cells, and then adds it to the draft.
void hollow_out(const Room& room, IndoorPlan& layout);
void enrol_room(Draft& draft, const Room& room);

}  // namespace undercroft
