#pragma once

#include "generators/checking/faults.h"
#include "generators/checking/metrics.h"
#include "generators/checking/subject.h"

namespace undercroft {

struct Verdict {
    Faults faults;
    Metrics metrics;
    std::optional<LandMetrics> land;
    std::optional<TownMetrics> town;
    std::optional<WorldMetrics> world;

    [[nodiscard]] bool passes() const { return faults.count() == 0; }
};

/// Verifies a finished, furnished level with the walker's own collision shapes. It uses none of the
/// code that planned or dressed the level, and takes from the plan only a list of what there should
/// be.
Verdict check_level(const Subject& subject);

}  // namespace undercroft
