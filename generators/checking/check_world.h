#pragma once

#include "generators/checking/faults.h"
#include "generators/checking/subject.h"

namespace undercroft {

/// No piece is there twice, and nothing wild stands on a road. Each road can be walked, over its
/// bridges too, and is nowhere steep. Each site is built, and each entrance leads down to the
/// depths.
void check_ways(const Subject& subject, Faults& faults);

/// What is under a world's land, as a level by itself with its floor at 0, and its stairs walled
/// up.
Subject depths_of(const Subject& subject);

}  // namespace undercroft
