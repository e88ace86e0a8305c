#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// The cells of a shortest way from the start to the exit, taking no notice of locks. Empty if
/// there is none.
std::vector<Place> find_main_path(const IndoorPlan& layout);

/// Into how many parts, with no way between them, the open cells fall.
int count_parts(const IndoorPlan& layout);

}  // namespace undercroft
