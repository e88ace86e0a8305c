#pragma once

#include "generators/indoor/tracing/frame.h"

namespace undercroft {

/// A whole room, with its doorways and every post on its outline.
Space trace_room(const CellFrame& frame, const Room& room, const Nearby& nearby);

}  // namespace undercroft
