#pragma once

#include <span>

#include "generators/dungeon/draft.h"

namespace undercroft {

/// Marks a cell for each key in its room, and for a chest in each secret room and in each other
/// room that leads nowhere and holds no key.
void place_treasure(Draft& draft, std::span<const int> key_rooms);

}  // namespace undercroft
