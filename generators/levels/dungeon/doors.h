#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Hangs plain doors in some of the doorways that have none. Caves have none.
void hang_plain_doors(Draft& draft);

}  // namespace undercroft
