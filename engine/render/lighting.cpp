#include "engine/render/lighting.h"

namespace undercroft {
namespace {

constexpr float lamp_strength = 4.2F;

/// From outside, lamps vie with the sky and are seen from far off, so they are made stronger. Eyes
/// that are used to the noon sun make less of them.
constexpr float lamp_gain_at_dusk = 1.85F;
constexpr float lamp_gain_at_noon = 0.6F;

/// What is left of the walker's lantern under the sky. In the open land it is lit only by night.
constexpr float lantern_by_sky = 0.4F;

}  // namespace

bool Lighting::update(const GpuChunks& chunks, std::span<const ChunkCoord> changed,
                      double allowance_ms) {
    if (!changed.empty()) {
        lamp_shadows.forget_near(changed);
    }
    return lamps.update(chunks, changed, allowance_ms);
}

void Lighting::prepare(const DrawContext& context) {
    if (context.view.daylight > 0 || context.view.sees_out) {
        sun_shadows.draw(context);
    }
    const bool is_lamplit = !context.view.is_over_land() || context.view.atmosphere.dusk > 0;
    if (context.view.settings.has_lamp_shadows && is_lamplit) {
        lamp_shadows.draw(context, lamps);
    }
}

void Lighting::use(Shader& shader, const FrameView& view, bool is_land) {
    const Atmosphere& air = view.atmosphere;
    view.use(shader, !is_land || air.dusk > 0 || air.night > 0 || view.daylight < 1);
    shader.set("u_light_direction", air.light_direction);
    shader.set("u_sky_light", air.sky.sky_light);
    shader.set("u_ground_light", air.sky.ground_light);
    shader.set("u_vault_light", air.mood.vault_light);

    const float glare =
        view.daylight * (1 - air.night) * glm::smoothstep(0.15F, 0.7F, air.disc_direction.y);
    const float gain =
        glm::mix(glm::mix(1.0F, lamp_gain_at_dusk, view.outside), lamp_gain_at_noon, glare);
    shader.set("u_lamp_strength",
               lamp_strength * view.frame.lamp_share * (view.is_over_land() ? air.dusk : gain));
    shader.set("u_sheltered_lamp_strength", lamp_strength);
    const float lantern = view.is_over_land()
                              ? glm::mix(1.0F, air.night * lantern_by_sky, view.daylight)
                              : glm::mix(1.0F, lantern_by_sky, view.daylight);
    shader.set("u_lantern", view.frame.camera.orbits() ? 0 : lantern);
    shader.set("u_lamp_heights", glm::vec2(view.filter.lowest, view.filter.highest));

    lamps.apply(shader, view.anchor, view.frame.environment.animation_time);
    sun_shadows.apply(shader);
    lamp_shadows.bind();
}

}  // namespace undercroft
