#pragma once

#include "generators/settlement/districts.h"
#include "generators/settlement/ward.h"

namespace undercroft {

/// Its harbour opens toward the camera that first frames it, more or less.
Districts::Coast coast_for(int rings, Seed seed);

/// Keeps the largest network of streets. Land that is cut off from that goes back to the sea, and
/// streets that are walled in become gardens. Then it puts a lighthouse at the end of the pier.
void finish_harbour(Ward& ward, const Districts::Coast& coast);

}  // namespace undercroft
