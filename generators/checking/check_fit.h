#pragma once

#include "generators/checking/faults.h"
#include "generators/checking/subject.h"

namespace undercroft {

/// Finds, from the placed pieces alone, whether:
/// - no prop intersects another, or any masonry or stair;
/// - each end of each wall meets another wall or a doorway;
/// - no wall stands where another does.
void check_fit(const Subject& subject, Faults& faults);

}  // namespace undercroft
