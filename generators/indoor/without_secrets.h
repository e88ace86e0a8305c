#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// The plan as players may see it: secret doors are rock, and so is all that only they lead to.
/// Keys and spawns are gone, and locked doors are plain.
IndoorPlan without_secrets(IndoorPlan layout);

}  // namespace undercroft
