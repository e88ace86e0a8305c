#pragma once

#include "generators/indoor/dressing/style.h"

namespace undercroft {

struct DepthsParameters {
    int room_size = 6;
    float room_density = 0.8F;
    float halls = 0.5F;
    float loops = 0.35F;
    int district_size = 28;
    int radius = 1;
    float doors = 0.25F;
    bool themes = true;
    Style style;
};

constexpr int max_room_cells = 10;

/// A hall is well under a chunk across, so one ring of neighbours holds all of any room.
constexpr int max_hall_cells = 11;

}  // namespace undercroft
