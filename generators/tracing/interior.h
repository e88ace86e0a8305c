#pragma once

#include "generators/tracing/frame.h"

namespace undercroft {

/// Sets out a room: its nave and axis, and lanes from its middle to every door, key and chest. The
/// cells that the lanes cross are set in `on_lane`, which covers the room's bounds.
Interior plan_interior(const CellFrame& frame, const Room& room, const Nearby& nearby,
                       Grid<std::uint8_t>& on_lane);

}  // namespace undercroft
