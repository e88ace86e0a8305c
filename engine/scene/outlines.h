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

/// The top of a box over one of its corners: a ramp's is lower at the front.
glm::vec3 top_at(const OrientedBox& box, glm::vec2 corner);

}  // namespace undercroft
