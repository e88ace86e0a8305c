#include "engine/render/passes/occlusion_pass.h"

namespace undercroft {

const Canvas& OcclusionPass::draw(const Stage& stage, const Canvas& tile, const Canvas& whole) {
    occlusion_.begin(tile.size());
    stage.view.use(shader_);
    tile.bind_depth(TextureUnit::depth);
    whole.bind_depth(TextureUnit::whole_depth);
    screen_.draw(stage.stats);
    return occlusion_;
}

}  // namespace undercroft
