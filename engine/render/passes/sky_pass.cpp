#include "engine/render/passes/sky_pass.h"

namespace undercroft {

void SkyPass::draw(const DrawContext& context) const {
    const Atmosphere& air = context.view.atmosphere;
    context.view.use(shader_);
    shader_.set("u_zenith", air.sky.zenith);
    shader_.set("u_sunlight", air.sky.sunlight);
    shader_.set("u_night", air.night);
    screen_.draw(context.stats);
}

}  // namespace undercroft
