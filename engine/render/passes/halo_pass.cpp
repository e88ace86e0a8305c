#include "engine/render/passes/halo_pass.h"

namespace undercroft {

void HaloPass::draw(const DrawContext& context, const DrawList& pieces) const {
    context.view.use(shader_);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);

    // Light adds up. On a finished picture, it closes the gap to white instead.
    glBlendFunc(GL_ONE, context.view.settings.is_composited ? GL_ONE : GL_ONE_MINUS_SRC_COLOR);
    pieces.draw_halos(context, shader_);

    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

}  // namespace undercroft
