#include "engine/render/passes/sky_pass.h"

namespace undercroft {

void SkyPass::draw(const Stage& stage) const {
    const Atmosphere& air = stage.view.atmosphere;
    stage.view.use(shader_);
    shader_.set("u_zenith", air.sky.zenith);
    shader_.set("u_sunlight", air.sky.sunlight);
    shader_.set("u_night", air.night);
    screen_.draw(stage.stats);
}

}  // namespace undercroft
