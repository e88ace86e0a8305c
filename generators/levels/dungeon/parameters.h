#pragma once

#include "generators/indoor/dressing/style.h"

namespace undercroft {

/// How often each shape of room is chosen, relative to the others.
struct ShapeWeights {
    float rectangles = 0.6F;
    float l_shapes = 0.35F;
    float crosses = 0.25F;
    float round_rooms = 0.3F;
    float pillared_halls = 0.3F;
    float caves = 0.25F;
};

struct DungeonParameters {
    int width = 40;
    int depth = 30;
    int rooms = 14;
    int room_size = 6;
    int corridor_width = 1;
    float winding = 0.2F;
    float loops = 0.5F;
    int floors = 1;
    int locks = 2;
    int secrets = 1;
    float doors = 0.4F;
    bool themes = true;
    ShapeWeights shapes;
    Style style;
};

const ParameterTable<DungeonParameters>& dungeon_table();

}  // namespace undercroft
