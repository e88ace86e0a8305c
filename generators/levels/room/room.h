#pragma once

#include "generators/indoor/dressing/floors.h"
#include "generators/indoor/dressing/style.h"
#include "generators/indoor/tracing/space.h"
#include "generators/level/generator.h"

namespace undercroft {

struct RoomParameters {
    float width = 20;
    float depth = 12;
    int courses = 0;
    int doorways = 2;
    Flooring floor = Flooring::tiles;
    Style style;
};

/// Its lines, ready to be dressed. Its first doorway is in the south.
Space plan_room(const RoomParameters& parameters, float height, Seed seed);

/// One rectangular room of any size, centred on the origin.
std::shared_ptr<const Level> generate_room(const RoomParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit);

Generator room_generator();

}  // namespace undercroft
