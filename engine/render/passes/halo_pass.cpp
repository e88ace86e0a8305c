#include "engine/render/passes/halo_pass.h"

namespace undercroft {

void HaloPass::draw(const Stage& stage, const DrawList& pieces) const {
    stage.view.use(shader_);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);

    // Light adds up. On a finished picture, it closes the gap to white instead.
    glBlendFunc(GL_ONE, stage.view.settings.is_composited ? GL_ONE : GL_ONE_MINUS_SRC_COLOR);
    pieces.draw_halos(stage, shader_);

    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

}  // namespace undercroft
