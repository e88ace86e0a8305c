#pragma once

#include "generators/dungeon/draft.h"

namespace undercroft {

/// Begins a floor with a room at the foot of the stair that comes down to it, and scatters more up
/// to `count` in all. Each is tried at random places, smaller and smaller, until it overlaps
/// nothing.
void place_rooms(Draft& draft, int floor, int count, Seed seed);

}  // namespace undercroft
