#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/level/timeline.h"

namespace undercroft {

/// A line between two rooms, above their walls.
PlanMark link_mark(const Room& from, const Room& to, const Ink& ink);

/// Each room as a dot, and each link as a line.
std::vector<PlanMark> room_graph_marks(const IndoorPlan& layout);

/// The main path, as a line along the floor and down the stairs.
std::vector<PlanMark> main_path_marks(const IndoorPlan& layout);

/// Over the walls: a green square at the start, a chequered one at the exit, and in the colour of
/// each key a diamond where it lies and a bar across its lock.
std::vector<PlanMark> landmark_marks(const IndoorPlan& layout);

}  // namespace undercroft
