#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/level/faults.h"

namespace undercroft {

/// Floods the level with the walker's body from the start, and finds whether:
/// - every room, chest, key and stair, and the exit, can be reached;
/// - every door and corridor can be passed;
/// - each key can be had before its lock, and each lock must be opened to finish;
/// - the level can be finished without any secret door;
/// - there is nowhere to fall out.
void check_play(const CheckInputWith<IndoorPlan>& subject, Faults& faults);

}  // namespace undercroft
