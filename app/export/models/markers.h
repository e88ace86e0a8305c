#pragma once

#include "app/export/models/assembly.h"

namespace undercroft {

/// The start, the exit, and each chest, key, lock, room and site that lies in the region.
std::vector<Assembly::Mark> markers_of(const Region& region);

}  // namespace undercroft
