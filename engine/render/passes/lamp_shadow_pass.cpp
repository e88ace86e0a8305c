#include "engine/render/passes/lamp_shadow_pass.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

#include "engine/render/frustum.h"

namespace undercroft {
namespace {

// As in shaders/lamp_atlas.glsl.
constexpr int faces_across = 12;
constexpr int face_texels = 256;
constexpr float nearest_caster_m = 0.12F;
constexpr float face_zoom = 0.96F;
constexpr std::size_t faces = 6;
constexpr std::size_t most_lamps = std::size_t{faces_across} * faces_across / faces;

/// The rest of a lamp's light stands for what bounces into its shadows.
constexpr float darkest = 0.82F;

/// A lamp whose reach looks smaller than this share of the picture's height casts none.
constexpr float least_prominence = 0.11F;

/// Shadows come in as a lamp grows to this many times the least that has them.
constexpr float fade_ratio = 1.25F;

constexpr float detail_share = 0.5F;

struct Candidate {
    float prominence;
    std::size_t order;
    glm::vec4 sphere;
    LampTable::Slot slot;
};

/// The lamps that shine into the view, most prominent first.
std::vector<Candidate> find_candidates(const FrameView& view, const LampGrid& lamps) {
    const Frustum frustum(view.lens.clip);
    std::vector<Candidate> found;
    for (const auto& [chunk, own] : lamps.lamps()) {
        for (const LampGrid::Lamp& lamp : own) {
            const glm::vec3 position = lamp.light.position + chunk.offset_from(view.anchor);
            const float radius = lamp.light.radius;
            const float range = std::max(glm::distance(position, view.lens.eye), 1.0F);
            const float prominence = radius / (2 * view.half_view_at(range).y);

            // From inside, another storey's lamps are near but out of sight.
            const bool is_beside =
                view.outside > 0 || std::abs(position.y - view.lens.eye.y) < storey_height_m * 0.7F;
            if (prominence > least_prominence && is_beside &&
                view.filter.shows(Role::prop, position.y, 0) &&
                frustum.may_see(position, glm::vec3(radius * 0.7F))) {
                found.push_back({prominence, found.size(), {position, radius}, lamp.slot});
            }
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Candidate& a, const Candidate& b) {
        return a.prominence > b.prominence;
    });
    return found;
}

Lens lens_for(glm::vec4 sphere, std::size_t tile) {
    const int axis = static_cast<int>(tile % faces / 2);
    glm::vec3 forward(0);
    glm::vec3 up(0);
    forward[axis] = tile % 2 == 0 ? 1 : -1;
    up[(axis + 1) % 3] = 1;

    const glm::vec3 eye(sphere);
    const float half = nearest_caster_m / face_zoom;
    return {.clip = glm::frustum(-half, half, -half, half, nearest_caster_m, sphere.w) *
                    glm::lookAt(eye, eye + forward, up),
            .eye = eye,
            .sight_m = sphere.w,
            .pixels_per_metre = detail_share * face_texels / 2,
            .is_perspective = true,
            .is_lamp = true,
            .tag = static_cast<std::uint8_t>(tile)};
}

}  // namespace

void LampShadowPass::draw(const Stage& stage, LampGrid& lamps) {
    std::vector<Candidate> chosen = find_candidates(stage.view, lamps);
    const float least =
        chosen.size() > most_lamps ? chosen[most_lamps].prominence : least_prominence;
    chosen.resize(std::min(chosen.size(), most_lamps));

    // In an order that holds as the camera moves, so that the atlas does too.
    std::sort(chosen.begin(), chosen.end(),
              [](const Candidate& a, const Candidate& b) { return a.order < b.order; });

    for (const LampTable::Slot slot : std::exchange(slots_, {})) {
        if (std::none_of(chosen.begin(), chosen.end(),
                         [&](const Candidate& it) { return it.slot == slot; })) {
            lamps.table().set_shadow(slot, 0, 0);
        }
    }
    std::vector<glm::vec4> spheres;
    for (const Candidate& lamp : chosen) {
        const float strength =
            darkest * glm::smoothstep(least, least * fade_ratio, lamp.prominence);
        lamps.table().set_shadow(lamp.slot, static_cast<int>(spheres.size()), strength);
        slots_.push_back(lamp.slot);
        spheres.push_back(lamp.sphere);
    }

    if (!spheres.empty() && (spheres != drawn_ || casters_ != Casters::of(stage))) {
        map_.resize(faces_across * face_texels, 1);
        drawn_ = std::move(spheres);
        casters_ = Casters::of(stage);
        draw_atlas(stage);
    }
}

void LampShadowPass::draw_atlas(const Stage& stage) {
    std::vector<Lens> lenses;
    for (std::size_t tile = 0; tile < drawn_.size() * faces; ++tile) {
        lenses.push_back(lens_for(drawn_[tile / faces], tile));
    }
    list_.build(stage, lenses);

    map_.begin(0);
    shader_.use();
    shader_.set("u_casting_lamps", drawn_);
    constexpr std::array<GLenum, 4> tile_edges{GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1,
                                               GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3};
    std::for_each(tile_edges.begin(), tile_edges.end(), glEnable);
    list_.draw_casters(stage);
    std::for_each(tile_edges.begin(), tile_edges.end(), glDisable);
}

}  // namespace undercroft
