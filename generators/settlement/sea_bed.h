#pragma once

#include "engine/scene/ground.h"
#include "generators/settlement/ward.h"

namespace undercroft {

/// The bed is at its full depth this far from the middle of the nearest quay.
constexpr float shallows_m = 16;

/// Deep all over.
Ground open_sea();

/// Sand, which shelves away from the quays.
Ground sea_bed_of(const Ward& ward, ChunkCoord chunk);

}  // namespace undercroft
