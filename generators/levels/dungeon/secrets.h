#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Hides rooms that lead nowhere behind secret doors. The dungeon is still a tree.
void hide_rooms(Draft& draft, Notices& notices);

}  // namespace undercroft
