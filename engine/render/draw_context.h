#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/gpu_chunks.h"

namespace undercroft {

/// What each pass is handed: the things to draw, the view of them, and where to count its work.
struct DrawContext {
    const GpuKit& kit;
    const GpuChunks& chunks;
    const FrameView& view;
    FrameStats& stats;
};

}  // namespace undercroft
