#pragma once

#include "generators/level/edit.h"

namespace undercroft {

/// A few words for a list, such as "Move barrel".
std::string describe(const Edit& edit);

}  // namespace undercroft
