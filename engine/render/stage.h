#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/gpu_chunks.h"

namespace undercroft {

/// What each pass is handed: the things to draw, the view of them, and where to count its work.
struct Stage {
    const GpuKit& kit;
    const GpuChunks& chunks;
    const FrameView& view;
    FrameStats& stats;
};

/// What a shadow map was drawn of. While this and the light stay the same, the map still serves.
struct Casters {
    std::size_t revision = 0;
    ChunkCoord anchor;
    PieceFilter filter;

    static Casters of(const Stage& stage) {
        return {stage.chunks.revision(), stage.view.anchor, stage.view.filter};
    }

    bool operator==(const Casters&) const = default;
};

/// Runs the fragment shader in use, with shaders/screen.vert, over all that is being drawn to.
class ScreenTriangle {
public:
    void draw(FrameStats& stats) const {
        glBindVertexArray(no_attributes_.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        stats.draw_calls += 1;
        stats.triangles += 1;
    }

private:
    GlVertexArray no_attributes_;
};

}  // namespace undercroft
