#pragma once

#include "generators/indoor/tracing/frame.h"

namespace undercroft {

/// The two storeys of a stair's well. Each is open at one end, or has a sealed door there if its
/// floor is outside the level. The frame's floor is that storey's.
Space trace_upper_well(const CellFrame& frame, const Stair& stair);
Space trace_lower_well(const CellFrame& frame, const Stair& stair);

}  // namespace undercroft
