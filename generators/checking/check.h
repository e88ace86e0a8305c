#pragma once

#include "generators/checking/metrics.h"
#include "generators/checking/subject.h"

namespace undercroft {

struct Verdict {
    Faults faults;
    Metrics metrics;

    [[nodiscard]] bool passes() const { return faults.count() == 0; }
};

/// Verifies a finished, furnished level with the walker's own collision shapes. It shares no code
/// with how the level was planned or dressed, and takes only a list of what there should be from
/// the plan.
Verdict check_level(const Subject& subject);

}  // namespace undercroft
