#include "engine/render/passes/occlusion_pass.h"

namespace undercroft {

const RenderTexture& OcclusionPass::draw(const DrawContext& context, const RenderTexture& tile,
                                         const RenderTexture& whole) {
    occlusion_.begin(tile.size());
    context.view.use(shader_);
    tile.bind_depth(TextureUnit::depth);
    whole.bind_depth(TextureUnit::whole_depth);
    screen_.draw(context.stats);
    return occlusion_;
}

}  // namespace undercroft
