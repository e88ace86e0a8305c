#pragma once

#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/random.h"

namespace undercroft {

/// Points all over `area`, no two nearer than `spacing`, with no hole twice that across and no
/// visible pattern. It is Bridson's algorithm: points are tried round the ones found so far.
std::vector<glm::vec2> poisson_disk(const Rect& area, float spacing, Seed seed);

}  // namespace undercroft
