#include "engine/render/passes/sky_pass.h"

namespace undercroft {

void SkyPass::draw(const DrawContext& context) const {
    context.view.use(shader_);
    screen_.draw(context.stats);
}

}  // namespace undercroft
