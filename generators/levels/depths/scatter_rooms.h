#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/levels/depths/parameters.h"

namespace undercroft {

/// The rooms of the endless plane that overlap the layout's grid.
///
/// Rooms take no notice of chunks, which is why the chunk grid does not show. They are scattered in
/// rounds, large to small. Each round lays a lattice of blocks over the plane, with a period and
/// offset of its own, and proposes one room inside each block. A room is kept if it stays clear of
/// earlier rounds' rooms. Rooms of one round cannot meet, so a room's fate depends
/// only on a bounded neighbourhood, and any window onto the plane sees the same rooms.
std::vector<Room> scatter_rooms(const IndoorPlan& layout, const DepthsParameters& parameters,
                                Seed seed);

}  // namespace undercroft
