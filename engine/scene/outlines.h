#pragma once

#include "engine/scene/chunk_streamer.h"
#include "engine/scene/look.h"
#include "engine/scene/sketch.h"

namespace undercroft {

glm::vec3 state_colour(ChunkStreamer::State state);

/// Adds the collider and chunk outlines that `look` asks for around `focus`, relative to the corner
/// of `anchor`.
void trace_outlines(const ChunkStreamer& chunks, const Look& look, glm::dvec3 focus,
                    ChunkCoord anchor, Sketch& sketch);

}  // namespace undercroft
