#include "engine/render/passes/composite_pass.h"

namespace undercroft {

void CompositePass::draw(const DrawContext& context, const RenderTexture& light,
                         const RenderTexture& occlusion, const RenderTexture& bloom) const {
    context.view.use(shader_);
    light.bind_colour(TextureUnit::picture);
    occlusion.bind_colour(TextureUnit::occlusion);
    bloom.bind_colour(TextureUnit::bloom);

    // The scene's depth is left as it is, for the overlay.
    glDisable(GL_DEPTH_TEST);
    screen_.draw(context.stats);
    glEnable(GL_DEPTH_TEST);
}

}  // namespace undercroft
