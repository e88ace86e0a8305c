#pragma once

#include "generators/depths/parameters.h"
#include "generators/layout.h"

namespace undercroft {

/// The cells and rooms of a rectangle of chunks, with its first chunk as the origin. A chunk's
/// cells are the same in whichever rectangle they are asked for.
Layout plan_depths(const ChunkRange& chunks, const DepthsParameters& parameters, Seed seed);

}  // namespace undercroft
