#pragma once

#include <vector>

#include "engine/core/oriented_box.h"

namespace undercroft {

/// Joins axis-aligned boxes that continue one another, so that a run of wall or a field of floor
/// tiles is one box. The result covers the same space, to within a millimetre.
std::vector<OrientedBox> merge_colliders(const std::vector<OrientedBox>& colliders);

}  // namespace undercroft
