#pragma once

#include "generators/dressing/style.h"

namespace undercroft {

struct DepthsParameters {
    int room_size = 6;
    float room_density = 0.8F;
    float loops = 0.35F;
    int radius = 1;
    Style style;
};

/// A room is well under a chunk across, so one ring of neighbours holds all of any room.
constexpr int max_room_cells = 10;

}  // namespace undercroft
