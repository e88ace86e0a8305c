#pragma once

#include "generators/level/level.h"

namespace undercroft {

/// A level's plan with its chunks built, ready to be checked.
struct Inspection {
    /// Builds all of a finite level, or `region` of an endless one with a ring of chunks round it.
    Inspection(const Level& level, const Kit& kit, const std::optional<ChunkRange>& region = {},
               const Progress& progress = ignore_progress);

    [[nodiscard]] Faults faults() const;
    [[nodiscard]] Value metrics() const { return plan->metrics(&built); }

    CheckInput built;
    std::unique_ptr<Plan> plan;
};

}  // namespace undercroft
