#include "engine/render/passes/occlusion_pass.h"

namespace undercroft {

const Canvas& OcclusionPass::draw(const DrawContext& context, const Canvas& tile,
                                  const Canvas& whole) {
    occlusion_.begin(tile.size());
    context.view.use(shader_);
    tile.bind_depth(TextureUnit::depth);
    whole.bind_depth(TextureUnit::whole_depth);
    screen_.draw(context.stats);
    return occlusion_;
}

}  // namespace undercroft
