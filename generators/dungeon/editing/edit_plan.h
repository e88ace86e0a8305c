#pragma once

#include "generators/dungeon/draft.h"
#include "generators/edit.h"

namespace undercroft {

/// A dungeon's plan with one edit made, which is not a pin. All that the edit does not touch stays
/// as it is. Throws `DoesNotFit`.
Layout edit_plan(Layout layout, const PlanEdit& edit, const DungeonParameters& parameters,
                 Seed seed);

}  // namespace undercroft
