#include "engine/render/passes/depth_pass.h"

namespace undercroft {

void DepthPass::draw(const DrawContext& context, const DrawList& pieces) const {
    shader_.use();
    shader_.set("u_clip", context.view.cull_view.clip);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    pieces.draw_casters(context);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace undercroft
