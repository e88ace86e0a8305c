#pragma once

#include "generators/checking/faults.h"
#include "generators/checking/subject.h"

namespace undercroft {

/// The land is finite, and is the plan's. Neighbouring chunks share their border, bit for bit. Wild
/// pieces keep their spacing, and stand on dry ground that is not a cliff. The start is on it.
void check_land(const Subject& subject, Faults& faults);

}  // namespace undercroft
