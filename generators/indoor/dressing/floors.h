#pragma once

#include "generators/indoor/dressing/placed.h"
#include "generators/indoor/tracing/space.h"

namespace undercroft {

enum class Flooring { tiles, single };

/// How many tiles cover a length: ceil(length / tile_length).
int tile_count(float length, float tile_length);

/// Covers each slab exactly, with scaled tiles or one stretched piece, walked on at height 0. A
/// round room gets one round floor instead, if the kit has any.
void lay_floors(const Space& space, Flooring flooring, const Kit& kit, std::vector<Placed>& placed);

/// Tiles a ceiling over each slab, if the kit has one and it leaves the walker room to stand.
void hang_ceilings(const Space& space, const Kit& kit, std::vector<Placed>& placed);

}  // namespace undercroft
