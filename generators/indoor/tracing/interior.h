#pragma once

#include "generators/indoor/tracing/frame.h"

namespace undercroft {

enum class FloorUse { none, lane, chest };

/// Sets out a room: its main rectangle and axis, and lanes from its middle to every door, key and
/// chest. The cells that these take are set in `uses`, which covers the room's bounds.
Interior plan_interior(const CellFrame& frame, const Room& room, const Nearby& nearby,
                       Grid<FloorUse>& uses);

}  // namespace undercroft
