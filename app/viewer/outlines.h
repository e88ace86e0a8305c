#pragma once

#include "engine/scene/chunk_streamer.h"
#include "engine/scene/overlay.h"
#include "generators/level/look.h"

namespace undercroft {

glm::vec3 state_colour(ChunkStreamer::State state);

/// Adds the collider and chunk outlines that `look` asks for around `focus`, relative to the corner
/// of `anchor`.
void trace_outlines(const ChunkStreamer& chunks, const Look& look, glm::dvec3 focus,
                    ChunkCoord anchor, Overlay& overlay);

}  // namespace undercroft
