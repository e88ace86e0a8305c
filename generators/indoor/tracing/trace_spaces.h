#pragma once

#include "generators/indoor/tracing/nearby.h"
#include "generators/indoor/tracing/space.h"

namespace undercroft {

/// Turns cells into spaces, on every floor: one for each room that touches `area`, whole, two for
/// each such stair, and one for the corridors within it. The layout must reach one cell beyond all
/// of these, and `around` must take in `area`.
///
/// A wall goes on each edge between a walkable cell and a solid one, and a doorway on each edge
/// between a room and a door or stairs cell. A door cell that adjoins no room has its doorway on
/// its west or north edge, if walls meet that. A post goes wherever such edges end. Each of these
/// is in exactly one space.
std::vector<Space> trace_spaces(const IndoorPlan& layout, const Nearby& around,
                                const GridRect& area, Seed seed);

}  // namespace undercroft
