#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// Gives each room a theme that suits its shape and its place: the entrance first, treasuries out
/// of the way, a great hall in each floor's largest room, and the rest as varied as they can be.
void assign_themes(Draft& draft);

}  // namespace undercroft
