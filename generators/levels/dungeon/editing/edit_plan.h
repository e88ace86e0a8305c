#pragma once

#include "generators/level/edit.h"
#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// A dungeon's plan with one edit made, which is not a pin. All that the edit does not touch stays
/// as it is. Throws `DoesNotFit`.
IndoorPlan edit_plan(IndoorPlan layout, const PlanEdit& edit, const DungeonParameters& parameters,
                     Seed seed);

}  // namespace undercroft
