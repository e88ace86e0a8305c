#pragma once

#include "generators/checking/faults.h"
#include "generators/checking/subject.h"

namespace undercroft {

/// Finds whether each key, chest, locked door and secret door of the plan was built in its cell.
void check_built(const Subject& subject, Faults& faults);

}  // namespace undercroft
