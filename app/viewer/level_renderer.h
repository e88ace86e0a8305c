#pragma once

#include "app/viewer/loaded_level.h"
#include "engine/render/renderer.h"

namespace undercroft {

/// The engine's renderer, given kits and levels in place of drawables and chunks.
class LevelRenderer : public Renderer {
public:
    using Renderer::Renderer;

    /// As `set_chunks`. A kit is uploaded only if it is not the last one.
    bool set_scene(const std::shared_ptr<const Kit>& kit, const Chunks& chunks,
                   const Poses& poses = {}, double allowance_ms = no_time_limit);

    bool set_scene(LoadedLevel& loaded, double allowance_ms = no_time_limit) {
        return set_scene(loaded.kit, loaded.visible_chunks(), loaded.chunks.poses(), allowance_ms);
    }

private:
    std::shared_ptr<const Kit> kit_;
};

}  // namespace undercroft
