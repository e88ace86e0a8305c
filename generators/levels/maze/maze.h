#pragma once

#include "generators/indoor/dressing/style.h"
#include "generators/level/generator.h"

namespace undercroft {

struct MazeParameters {
    int width = 39;
    int depth = 39;
    float braid = 0;
    float straightness = 0;
    float chests = 0.35F;
    Style style;
};

/// The plan alone. An even size is rounded up. The timeline may be null.
IndoorPlan plan_maze(const MazeParameters& parameters, Seed seed, Timeline* timeline = nullptr);

/// A maze dug out of solid rock, with a stair in, a stair out, and chests in its dead ends.
std::shared_ptr<const Level> generate_maze(const MazeParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit);

Generator maze_generator();

}  // namespace undercroft
