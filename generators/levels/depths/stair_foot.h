#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// Where a stair comes down into the depths from above. Its cells are counted from the corner of
/// its chunk, and its well and its hall keep three cells from that chunk's borders.
struct StairFoot {
    ChunkCoord chunk;
    Stair flight;   ///< The last.
    GridRect well;  ///< All that the flights take up on the plan.

    /// The room that it opens into.
    [[nodiscard]] GridRect hall() const {
        const GridPoint first = flight.foot() + flight.down;
        return GridRect::spanning(first - across(flight.down),
                                  first + 2 * flight.down + across(flight.down));
    }
};

}  // namespace undercroft
