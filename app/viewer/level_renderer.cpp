#include "app/viewer/level_renderer.h"

#include "generators/kit/drawables.h"

namespace undercroft {

bool LevelRenderer::set_scene(const std::shared_ptr<const Kit>& kit, const Chunks& chunks,
                              const Poses& poses, double allowance_ms) {
    if (kit != kit_) {
        set_drawables(drawables_of(*kit));
        kit_ = kit;
    }
    return set_chunks(chunks, poses, allowance_ms);
}

}  // namespace undercroft
