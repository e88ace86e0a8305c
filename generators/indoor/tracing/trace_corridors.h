#pragma once

#include "generators/indoor/tracing/frame.h"

namespace undercroft {

/// The corridor and door cells within `area`, with the posts that no room has.
Space trace_corridors(const CellFrame& frame, const GridRect& area, const Nearby& nearby);

}  // namespace undercroft
