#pragma once

#include <span>

#include "generators/dressing/placed.h"

namespace undercroft {

/// Hangs the first lamp that the rules hang on walls here and there along corridors, whose `pieces`
/// are given. Nothing stands on a corridor's floor.
std::vector<Placed> light_corridors(std::span<const Placed> pieces, std::span<const PropRule> rules,
                                    float density, const Kit& kit);

}  // namespace undercroft
