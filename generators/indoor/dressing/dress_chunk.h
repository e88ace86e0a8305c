#pragma once

#include <functional>

#include "engine/scene/chunk_source.h"
#include "generators/indoor/dressing/style.h"
#include "generators/indoor/tracing/nearby.h"

namespace undercroft {

class BorderRooms;

/// How a layout on the grid is dressed. The style comes from `fit_style`.
struct Dressing {
    const Style& style;
    const Kit& kit;
    Seed seed;
    std::function<glm::vec3(GridPoint)> stone_tint;  ///< Of each cell. May be empty.
    BorderRooms* border_rooms = nullptr;             ///< May be null.
};

/// Dresses one chunk of a layout, which reaches one cell beyond every room that touches the chunk.
/// `around` takes in the chunk.
std::shared_ptr<const Scene> dress_chunk(const IndoorPlan& layout, const Nearby& around,
                                         ChunkCoord chunk, const Dressing& dressing);

}  // namespace undercroft
