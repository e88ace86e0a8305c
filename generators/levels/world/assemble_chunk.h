#pragma once

#include "generators/levels/world/world_layers.h"

namespace undercroft {

/// The last layer: one chunk's share of the land, the buildings, the bridges and the depths. A
/// piece belongs to the chunk that holds its position.
Scene assemble_chunk(const WorldLayers& layers, const Breaches& breaches, ChunkCoord chunk,
                     ChunkDetail detail);

}  // namespace undercroft
