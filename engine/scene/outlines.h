#pragma once

#include <vector>

#include "engine/scene/chunk_streamer.h"
#include "engine/scene/look.h"

namespace undercroft {

/// One end of a debug line. The colour is sRGB.
struct LineVertex {
    glm::vec3 position;
    glm::vec3 colour;
};

glm::vec3 state_colour(ChunkStreamer::State state);

/// The collider and chunk outlines that `look` asks for around `focus`, as pairs of ends relative
/// to the corner of `anchor`.
std::vector<LineVertex> trace_outlines(const ChunkStreamer& chunks, const Look& look,
                                       glm::dvec3 focus, ChunkCoord anchor);

}  // namespace undercroft
