#pragma once

#include <functional>

#include "generators/settlement/ward.h"

namespace undercroft {

/// Every quad with a corner in some chunks, relative to the corner of `origin`.
///
/// A vertex is known by its exact position and its plot as well as by its name. So if two wards
/// ever disagreed about one, the plan would have a crack for `check` to find.
TownPlan plan_of(const ChunkRange& chunks, ChunkCoord origin,
                 const std::function<const Ward&(ChunkCoord)>& ward_of);

}  // namespace undercroft
