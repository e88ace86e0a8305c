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

/// The rest of a lamp's light stands for what bounces into its shadows.
constexpr float darkest = 0.82F;

/// A lamp whose reach looks smaller than this share of the picture's height casts none.
constexpr float least_prominence = 0.11F;

/// Shadows come in as a lamp grows to this many times the least that has them.
constexpr float fade_ratio = 1.25F;

/// A coarse mesh has no bevels, and would shade the fine one that is seen from close by.
constexpr float lamp_detail_share = 1.5F;

struct Candidate {
    float prominence;
    ChunkCoord chunk;
    const LampGrid::Lamp* lamp;
};

/// The lamps that shine into the view, most prominent first.
std::vector<Candidate> find_candidates(const FrameView& view, const LampGrid& lamps) {
    const Frustum frustum(view.cull_view.clip);
    std::vector<Candidate> found;
    for (const auto& [chunk, own] : lamps.lamps()) {
        for (const LampGrid::Lamp& lamp : own) {
            const glm::vec3 position = lamp.light.position + chunk.offset_from(view.anchor);
            const float radius = lamp.light.radius;
            const float range = std::max(glm::distance(position, view.cull_view.eye), 1.0F);
            const float prominence = radius / (2 * view.half_view_at(range).y);

            // From inside, another storey's lamps are near but out of sight.
            const bool is_beside = view.outside > 0 || std::abs(position.y - view.cull_view.eye.y) <
                                                           storey_height_m * 0.7F;
            if (prominence > least_prominence && is_beside && view.frame.lamp_share > 0 &&
                view.filter.spans(position.y) &&
                frustum.may_see(position, glm::vec3(radius * 0.7F))) {
                found.push_back({prominence, chunk, &lamp});
            }
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Candidate& a, const Candidate& b) {
        return a.prominence > b.prominence;
    });
    return found;
}

/// The faces are turned as `seen_by_face` in shaders/lamp_atlas.glsl has them.
CullView view_of_face(glm::vec3 eye, float radius, std::size_t face) {
    constexpr std::array<int, 3> up_axes{1, 2, 0};
    glm::vec3 forward(0);
    glm::vec3 up(0);
    forward[static_cast<int>(face / 2)] = face % 2 == 0 ? 1 : -1;
    up[up_axes.at(face / 2)] = 1;
    const float half = nearest_caster_m / face_zoom;
    return {.clip = glm::frustum(-half, half, -half, half, nearest_caster_m, radius) *
                    glm::translate(glm::lookAt(glm::vec3(0), forward, up), -eye),
            .eye = eye,
            .sight_m = radius,
            .pixels_per_metre = lamp_detail_share * face_texels / 2,
            .is_perspective = true,
            .is_lamp = true};
}

}  // namespace

void LampShadowPass::draw(const DrawContext& context, LampGrid& lamps) {
    std::vector<Candidate> chosen = find_candidates(context.view, lamps);
    const float least =
        chosen.size() > most_lamps ? chosen[most_lamps].prominence : least_prominence;
    chosen.resize(std::min(chosen.size(), most_lamps));

    if (std::exchange(filter_, context.view.filter) != context.view.filter) {
        forget();
    }
    std::vector<Place> wanted(chosen.size());
    std::transform(chosen.begin(), chosen.end(), wanted.begin(), [](const Candidate& it) {
        return Place{it.chunk, it.lamp->light};
    });
    std::vector<std::size_t> fresh;
    const std::vector<std::size_t> places = assign(wanted, fresh);

    for (const LampTable::Slot slot : std::exchange(slots_, {})) {
        if (std::none_of(chosen.begin(), chosen.end(),
                         [&](const Candidate& it) { return it.lamp->slot == slot; })) {
            lamps.table().set_shadow(slot, 0, 0);
        }
    }
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const float strength =
            darkest * glm::smoothstep(least, least * fade_ratio, chosen[i].prominence);
        lamps.table().set_shadow(chosen[i].lamp->slot, static_cast<int>(places[i]), strength);
        slots_.push_back(chosen[i].lamp->slot);
    }
    if (!fresh.empty()) {
        draw_places(context, fresh);
    }
}

void LampShadowPass::forget_near(std::span<const ChunkCoord> chunks) {
    for (std::optional<Place>& place : places_) {
        const auto shades = [&](ChunkCoord it) {
            return may_shade(it, place->light, place->chunk);
        };
        if (place && std::any_of(chunks.begin(), chunks.end(), shades)) {
            place.reset();
        }
    }
}

std::vector<std::size_t> LampShadowPass::assign(std::span<const Place> wanted,
                                                std::vector<std::size_t>& fresh) {
    const auto index_of = [&](const std::optional<Place>& place) {
        return static_cast<std::size_t>(std::find(places_.begin(), places_.end(), place) -
                                        places_.begin());
    };
    for (std::optional<Place>& place : places_) {
        if (std::find(wanted.begin(), wanted.end(), place) == wanted.end()) {
            place.reset();
        }
    }

    std::vector<std::size_t> places;
    for (const Place& lamp : wanted) {
        if (index_of(lamp) == most_lamps) {
            fresh.push_back(index_of(std::nullopt));
            places_.at(fresh.back()) = lamp;
        }
        places.push_back(index_of(lamp));
    }
    return places;
}

void LampShadowPass::draw_places(const DrawContext& context, std::span<const std::size_t> places) {
    static_assert(most_lamps * faces == std::size_t{faces_across} * faces_across);
    map_.resize(faces_across * face_texels, 1);
    map_.begin(0);

    shader_.use();
    glEnable(GL_SCISSOR_TEST);
    for (const std::size_t place : places) {
        const auto& [chunk, light] = places_.at(place).value();
        const auto first = static_cast<int>(place * faces);
        const glm::ivec2 corner =
            glm::ivec2(first % faces_across, first / faces_across) * face_texels;
        glScissor(corner.x, corner.y, faces * face_texels, face_texels);
        glClear(GL_DEPTH_BUFFER_BIT);
        for (std::size_t face = 0; face < faces; ++face) {
            const CullView cull_view = view_of_face(
                light.position + chunk.offset_from(context.view.anchor), light.radius, face);
            list_.build(context, cull_view);
            glViewport(corner.x + static_cast<int>(face) * face_texels, corner.y, face_texels,
                       face_texels);
            shader_.set("u_clip", cull_view.clip);
            list_.draw_casters(context);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace undercroft
