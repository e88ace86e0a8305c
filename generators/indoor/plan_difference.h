#pragma once

#include <set>

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// Adds the chunks whose dressing depends on a cell: those round it, and those of each room that it
/// touches, since a room is furnished as a whole.
void add_chunks_round(const IndoorPlan& layout, Place place, std::set<ChunkCoord>& chunks);

/// Adds at least the chunks that two plans dress differently. They have the same floors and area.
void add_chunks_between(const IndoorPlan& before, const IndoorPlan& after,
                        std::set<ChunkCoord>& chunks);

}  // namespace undercroft
