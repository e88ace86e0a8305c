#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/gpu_chunks.h"
#include "engine/scene/horizon_culler.h"

namespace undercroft {

/// What each pass is handed: the things to draw, the view of them, and where to count its work.
struct DrawContext {
    const GpuDrawables& drawables;
    const GpuChunks& chunks;
    const FrameView& view;
    FrameStats& stats;

    const HorizonCuller* hills = nullptr;  ///< Only in the passes that look from the camera.

    [[nodiscard]] bool is_behind_hills(const Bounds& box) const {
        return hills != nullptr && hills->hides(box);
    }

    void count_draw(std::size_t triangles) const {
        stats.draw_calls += 1;
        stats.triangles += triangles;
    }
};

}  // namespace undercroft
