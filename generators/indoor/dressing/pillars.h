#pragma once

#include <span>

#include "generators/indoor/dressing/placed.h"
#include "generators/indoor/tracing/space.h"

namespace undercroft {

/// Stands a pillar on each post, at least as tall as the walls. Corners and joints each have their
/// own pieces, and borrow the other's where the kit has none and it is slim enough. One in the open
/// is a joint's, or else a corner's.
void stand_pillars(std::span<const Post> posts, const Space& space, const Kit& kit,
                   std::vector<Placed>& placed);

}  // namespace undercroft
