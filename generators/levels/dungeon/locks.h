#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Locks doors, spread along the main path, and puts each key as far off that path as the rooms
/// before its lock allow. When the main path has no doors left, the rooms that hold keys are locked
/// in their turn. So every key can be fetched and every lock must be opened. Gives each room its
/// zone.
///
/// Returns the room of each key.
std::vector<int> lock_doors(Draft& draft, Notices& notices);

}  // namespace undercroft
