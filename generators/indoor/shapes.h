#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// The size nearest to `wanted`, and no larger, that suits a shape: round rooms and crosses need a
/// middle cell. Nothing if `wanted` is too small for it.
std::optional<GridPoint> size_for(Shape shape, GridPoint wanted);

/// A room's cells, over its bounds. They touch each side of the bounds, are connected, enclose no
/// rock, and never meet at a corner alone.
Grid<Cell> cells_of_shape(const Room& room);

/// Whether the wall at the edge of a room's cell that faces along `facing` lies on that edge, so
/// that a door, a stair or a chest can go there. A round room has only four such places.
bool has_wall_on_edge(const Room& room, GridPoint cell, GridPoint facing);

}  // namespace undercroft
