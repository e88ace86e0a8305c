#pragma once

#include "generators/indoor/indoor_level.h"
#include "generators/levels/dungeon/parameters.h"

namespace undercroft {

/// Makes the edits of a dungeon's plan, in their order, as a `IndoorLevel::Replanner`.
///
/// A pin changes nothing while its room is in the plan just as it was pinned. When it is not, the
/// dungeon is planned afresh round the rooms pinned so far, and the earlier edits are made again.
struct Replanner {
    DungeonParameters parameters;
    Seed seed;
    Seed dressing;

    EditedPlan operator()(const EditedPlan& natural, const EditedPlan& earlier,
                          const std::vector<PlanEdit>& edits) const;
};

}  // namespace undercroft
