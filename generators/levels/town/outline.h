#pragma once

#include "engine/core/curve.h"
#include "generators/algorithms/quad_grid/quad_grid.h"

namespace undercroft {

struct Outline {
    float roundness = 0.7F;
    float edge_sharpness = 0.3F;
    Curve cell_scale{{1, 1, 1}};
};

/// Moves the vertices of one hexagon, which have not been moved yet. Where the controls together
/// would flatten a corner, all are eased off until none does.
void shape_outline(QuadGrid& grid, int rings, const Outline& outline);

}  // namespace undercroft
