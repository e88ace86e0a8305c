#include "engine/render/frame_view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "engine/scene/chunk_detail.h"

namespace undercroft {
namespace {

/// Less than a chunk, so that the edge of the loaded world is never seen from inside.
constexpr float indoor_sight_m = 52;
constexpr float outdoor_sight_m = 4000;

/// What is drawn only near by is gone where a metre looks this small.
constexpr float least_near_pixels = 13;

/// Thinning begins where a metre looks smaller than this.
constexpr float least_unthinned_pixels = 1.5F;

/// Open land under a high sun is exposed this much less.
constexpr float land_glare = 0.28F;

constexpr float vignette = 0.7F;

QualitySettings settings_of(const Frame& frame) {
    QualitySettings settings = settings_for(frame.quality);
    if (frame.is_refined) {
        settings.samples = settings_for(Quality::high).samples;
        settings.detail = settings_for(Quality::high).detail;
    }
    return settings;
}

InstanceFilter filter_of(const Frame& frame, bool lifts_ceilings) {
    InstanceFilter filter{frame.lowest, frame.highest, frame.hidden, lifts_ceilings};
    filter.first = frame.underground() < 1 ? Stratum::surface : Stratum::threshold;
    filter.last = frame.buried_m > 0 ? Stratum::buried : Stratum::threshold;

    return filter;
}

glm::vec2 depth_range_of(const Frame& frame, float sight_m) {
    const Camera& camera = frame.camera;
    if (camera.is_orthographic()) {
        return glm::vec2(-1, 1) * (4 * camera.distance + 100);
    }

    // The further off the level is, the further out the near plane can go, to keep depth precise.
    const float clearance = camera.orbits()
                                ? camera.distance
                                : static_cast<float>(camera.position.y) - frame.roof_height;
    return {std::clamp(clearance * 0.03F, 0.08F, sight_m / 2), sight_m};
}

}  // namespace

FrameView::FrameView(const Frame& from, bool is_roofless, std::optional<float> sea)
    : frame(from),
      settings(settings_of(from)),
      atmosphere(atmosphere_of(from.environment)),
      anchor(ChunkCoord::containing(from.camera.position)),
      outside(from.outside()),
      daylight(from.is_sunless                                            ? 0
               : !sea && (is_roofless || from.environment.is_open_to_sky) ? 1
                                                                          : outside),
      sea_level(from.underground() < 1 ? sea : std::nullopt),
      filter(filter_of(from, outside > 0 && !sea_level)),
      tile{{0, 0}, from.size},
      picture_size(from.size) {
    const Camera& camera = frame.camera;
    const float farthest = outdoor_sight_m + (camera.orbits() ? 2 * camera.distance : 0);
    cull_view = {.eye = camera.position - anchor.corner(),
                 .sight_m = glm::mix(indoor_sight_m, farthest, outside * outside * outside),
                 .pixels_per_metre =
                     settings.detail * static_cast<float>(frame.size.y) / (2 * half_view_at(1).y),
                 .is_perspective = !camera.is_orthographic()};
    cull_view.stops_at_walls =
        frame.method.culls_hidden && outside == 0 && cull_view.is_perspective;
    const float near_m = cull_view.pixels_per_metre / least_near_pixels;
    cull_view.near_m = cull_view.is_perspective ? std::min(near_m, cull_view.sight_m)
                                                : (near_m > 1 ? 4 * cull_view.sight_m : 0);
    if (frame.is_hazed() && cull_view.is_perspective) {
        // Each has shrunk away before the chunks that are built without it begin.
        cull_view.near_m = std::min(cull_view.near_m, surface_rings * chunk_size_m);
        cull_view.middle_m = middle_rings * chunk_size_m;
        cull_view.thinning_m = cull_view.pixels_per_metre / least_unthinned_pixels;
    } else if (frame.is_hazed()) {
        const auto fits = [&](int rings) {
            return glm::length(half_view_at(0)) < static_cast<float>(rings) * chunk_size_m;
        };
        cull_view.near_m = fits(surface_rings) ? cull_view.near_m : 0;
        cull_view.middle_m = fits(middle_rings) ? cull_view.middle_m : 0;
    }
    depth_range = depth_range_of(frame, cull_view.sight_m);
    aim_cull_view();
}

FrameView FrameView::part(const GridRect& pixels, glm::ivec2 whole) const {
    FrameView view = *this;
    view.tile = pixels;
    view.picture_size = whole;
    view.aim_cull_view();
    return view;
}

FrameView FrameView::out_of_doors() const {
    FrameView view = *this;
    view.outside = view.daylight = 1;
    return view;
}

bool FrameView::is_lost_in_haze(const Bounds& box) const {
    constexpr float unhazed_share = 0.95F;  // As in shaders/air.glsl.
    const glm::vec2 focus = on_plan(frame.camera.focus() - anchor.corner());
    return glm::distance(on_plan(box).nearest(focus), focus) > frame.loaded_m * unhazed_share;
}

glm::vec2 FrameView::half_view_at(float range) const {
    const Camera& camera = frame.camera;
    return glm::vec2(frame.size) / static_cast<float>(frame.size.y) * camera.half_height() *
           (camera.is_orthographic() ? camera.distance : range);
}

void FrameView::aim_cull_view() {
    const auto edge = [&](GridPoint pixel) {
        return half_view_at(depth_range.x) *
               (2.0F * glm::vec2(pixel) / glm::vec2(picture_size) - 1.0F);
    };
    const glm::vec2 low = edge(tile.min);
    const glm::vec2 high = edge(tile.max);
    const glm::mat4 projection =
        cull_view.is_perspective
            ? glm::frustum(low.x, high.x, low.y, high.y, depth_range.x, depth_range.y)
            : glm::ortho(low.x, high.x, low.y, high.y, depth_range.x, depth_range.y);

    const glm::mat4 turn = glm::lookAt(glm::vec3(0), frame.camera.forward(), frame.camera.up());
    cull_view.clip = projection * glm::translate(turn, -cull_view.eye);
}

void FrameView::use(Shader& shader, bool has_firelight) const {
    const Camera& camera = frame.camera;
    const LitBy under_the_sky = has_firelight ? LitBy::fire_and_day : LitBy::day;
    shader.use({frame.quality, daylight > 0 ? under_the_sky : LitBy::fire});

    shader.set("u_clip", cull_view.clip);
    shader.set("u_eye", cull_view.eye);
    shader.set("u_right", camera.right());
    shader.set("u_up", camera.up());
    shader.set("u_forward", camera.forward());
    shader.set("u_half_view", half_view_at(1) / (cull_view.is_perspective ? 1 : camera.distance));
    shader.set("u_perspective", cull_view.is_perspective ? 1.0F : 0.0F);
    shader.set("u_focus", camera.orbits() ? camera.distance : 0);
    shader.set("u_sight", cull_view.sight_m);
    shader.set("u_daylight", daylight);
    shader.set("u_time", frame.environment.animation_time);
    shader.set("u_tile_corner", glm::vec2(tile.min));
    shader.set("u_pixel_size", 1.0F / glm::vec2(picture_size));
    shader.set("u_depth_range", depth_range);

    shader.set("u_zenith", atmosphere.sky.zenith);
    shader.set("u_sunlight", atmosphere.sky.sunlight);
    shader.set("u_night", atmosphere.night);
    shader.set("u_dusk", glm::mix(1.0F, atmosphere.dusk, daylight));
    shader.set("u_over_land", is_over_land() ? 1.0F : 0.0F);
    shader.set("u_sea_level", sea_level.value_or(0));
    const Shaft near = shaft.value_or(Shaft{});
    shader.set("u_shaft", std::array{near.area.min, near.area.max, near.mouth.min, near.mouth.max});
    shader.set("u_shaft_top", near.top);
    shader.set("u_horizon", atmosphere.sky.horizon);
    shader.set("u_abyss", atmosphere.sky.abyss);
    shader.set("u_vault_fog", atmosphere.mood.vault_fog);
    shader.set("u_disc_direction", atmosphere.disc_direction);

    // With no backdrop, there is nothing out of doors to fade into.
    const bool is_clear = frame.is_transparent && outside > 0;
    shader.set("u_fog", is_clear ? 0 : frame.environment.fog);
    shader.set("u_loaded", glm::vec3(on_plan(camera.focus() - anchor.corner()),
                                     is_clear ? 0 : 1 / frame.loaded_m));
    shader.set("u_mistiness", is_clear ? 0.0F : 1.0F);
    const bool has_billows =
        frame.environment.bedrock && outside > 0 && !frame.is_transparent && !is_over_land();
    shader.set("u_billows",
               has_billows ? atmosphere.sky.sky_light * 0.12F + atmosphere.sky.sunlight * 0.014F
                           : glm::vec3(0));
    shader.set("u_anchor", glm::ivec2(anchor.x, anchor.z));
    shader.set("u_floors", outside > 0 && !is_over_land()
                               ? glm::vec2(frame.ground_height, frame.base_height)
                               : glm::vec2(-outdoor_sight_m));

    const float glare = is_over_land() ? glm::smoothstep(0.2F, 0.7F, atmosphere.disc_direction.y) *
                                             (1 - atmosphere.night)
                                       : 0;
    shader.set("u_exposure", frame.environment.exposure * (1 - land_glare * glare));
    shader.set("u_vignette", frame.is_transparent ? 0 : vignette);
}

}  // namespace undercroft
