#pragma once

#include <span>

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// In the open, near the middle. In a pinned room, where the furniture leaves space.
GridPoint key_cell(const IndoorPlan& layout, const Room& room);

/// Whether a chest can stand with its back to a cell's wall, and leave a way past in front of it.
bool takes_chest(const IndoorPlan& layout, const Room& room, GridPoint cell, GridPoint facing);

/// Far from the doors, and near the middle of its wall.
std::optional<Marker> chest_marker(const IndoorPlan& layout, const Room& room);

/// Marks a cell for each key in its room, and for a chest in each secret room and in each other
/// room that leads nowhere and holds no key.
void place_treasure(Draft& draft, std::span<const int> key_rooms);

}  // namespace undercroft
