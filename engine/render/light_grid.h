#pragma once

#include "engine/render/shader.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// For each cell of the plan, the lights that reach it, so that a pixel pays for those alone.
/// shaders/lights.glsl reads it.
class LightGrid {
public:
    /// A cell keeps its strongest lights, up to this many.
    static constexpr std::size_t max_lights_per_cell = 8;

    LightGrid() { rebuild({}); }

    void rebuild(const Chunks& chunks);
    void apply(const Shader& shader, ChunkCoord anchor) const;

private:
    ChunkRange range_;
    GlTexture cells_;
    GlBuffer light_buffer_;
    GlTexture lights_;
};

}  // namespace undercroft
