#include "generators/kit/drawables.h"

#include <algorithm>

#include "generators/kit/import/depth_map.h"
#include "generators/kit/material_names.h"

namespace undercroft {
namespace {

constexpr float widest_lamp_stand_m = 1.5F;

/// The share of the windows that are lit at night.
constexpr float lit_windows = 0.6F;

/// Segments run on past their ends, so that no ray slips between two that meet.
constexpr float overlap_m = 0.05F;

/// A pillar's segments are a cross of this share of its width, which stays inside a round one.
constexpr float pillar_core = 0.62F;

constexpr int strips = DepthMap::side;
using Heights = std::array<float, strips>;

/// A strip that is solid to less than this share of the tallest one's height is a gap.
constexpr float least_height_share = 0.7F;
constexpr float least_facing_share = 0.95F;

/// Lowers each upright strip of `span` to the height up to which the mesh fills it.
void lower_to_mesh(const Mesh& mesh, const Bounds& span, Heights& heights) {
    const DepthMap front(mesh, DepthMap::From::front);
    const bool is_opaque =
        std::min(front.facing(), DepthMap(mesh, DepthMap::From::back).facing()) >
            least_facing_share &&
        std::none_of(mesh.parts.begin(), mesh.parts.end(),
                     [](const Mesh::Part& it) { return it.material.cutoff > 0; });
    const Bounds own = mesh.bounds();
    for (int strip = 0; strip < strips; ++strip) {
        const float x =
            glm::mix(span.min.x, span.max.x, (static_cast<float>(strip) + 0.5F) / strips);
        const auto column = static_cast<int>(std::floor((x - own.min.x) / own.size().x * strips));
        int rows = 0;
        while (is_opaque && rows < strips && front.is_covered({column, rows})) {
            ++rows;
        }
        // The last sample that was covered lies half way up its row.
        const float share = (static_cast<float>(rows) - 0.5F) / strips;
        heights.at(strip) = std::min(heights.at(strip), glm::mix(own.min.y, own.max.y, share));
    }
}

ShadowGeometry shadow_of(const Piece& piece) {
    using Kind = ShadowGeometry::FloorPatch::Kind;
    ShadowGeometry shadow;
    if (piece.module && !is_facade(*piece.module)) {
        return shadow;
    }
    const Bounds& bounds = piece.bounds;
    const float left = bounds.min.x - overlap_m;
    const float right = bounds.max.x + overlap_m;
    const auto add = [&](glm::vec2 from, glm::vec2 to, float lintel) {
        shadow.segments.push_back({from, to, bounds.min.y, bounds.max.y, lintel});
    };
    const auto along_x = [&](float from, float to, float z) {
        add({from, z}, {to, z}, bounds.min.y);
    };

    if (piece.role == Role::wall) {
        along_x(left, right, piece.wall().centre_line);
    } else if (piece.role == Role::doorway) {
        along_x(left, piece.wall().opening.min.x, piece.wall().centre_line);
        along_x(piece.wall().opening.max.x, right, piece.wall().centre_line);
        add({left, piece.wall().centre_line}, {right, piece.wall().centre_line},
            piece.wall().opening.max.y);
    } else if (piece.role == Role::door && !piece.door().is_see_through) {
        along_x(left, right, bounds.centre().z);
    } else if (piece.role == Role::pillar) {
        const glm::vec2 centre = on_plan(bounds.centre());
        const glm::vec2 half = on_plan(bounds.size()) * (pillar_core / 2);
        for (const glm::vec2 arm : {half, glm::vec2(half.x, -half.y)}) {
            add(centre - arm, centre + arm, bounds.min.y);
        }
    } else if (piece.role == Role::floor) {
        shadow.patches.push_back({on_plan(bounds), piece.floor().surface,
                                  piece.has_tag(round_tag) ? Kind::round : Kind::square});
    } else if (piece.role == Role::stairs) {
        shadow.patches.push_back(
            {on_plan(bounds), bounds.min.y + piece.stairs().rise / 2, Kind::stairs});
    }
    return shadow;
}

std::map<std::string, MaterialEffects> effects_of(const Piece& piece) {
    std::map<std::string, MaterialEffects> effects;
    for (const Lod& lod : piece.details) {
        for (const Mesh::Part& part : lod.mesh.parts) {
            const Material& it = part.material;
            effects[it.name] = {takes_tint(it, piece.module.has_value()), is_flame(it),
                                glows_only_by_night(it), is_named(it, "window") ? lit_windows : 1};
        }
    }
    return effects;
}

}  // namespace

std::vector<Drawable> drawables_of(const Kit& kit) {
    static_assert(role_count <= layer_count);
    std::vector<Drawable> drawables;
    drawables.reserve(kit.pieces.size());
    for (const Piece& piece : kit.pieces) {
        drawables.push_back(
            {.lods = piece.details,
             .layer = static_cast<std::size_t>(piece.role),
             .draw_distance = piece.role == Role::cover  ? DrawDistance::near
                              : piece.role == Role::bush ? DrawDistance::middle
                                                         : DrawDistance::full,
             .is_thinned = piece.role == Role::tree,
             .is_outdoors = is_wild(piece.role),
             .sway = piece.species().sway,
             .height = piece.bounds.max.y,
             .is_ceiling = piece.role == Role::ceiling,
             .joins_storeys = piece.role == Role::stairs,
             .is_lamp_stand = piece.light && piece.bounds.size().x < widest_lamp_stand_m,
             .occluders = occluders_of(piece),
             .shadow = shadow_of(piece),
             .effects = effects_of(piece)});
    }
    return drawables;
}

std::vector<Occluder> occluders_of(const Piece& piece) {
    const Bounds span = piece.mesh().bounds();
    const bool is_door = piece.role == Role::door;
    if (piece.module || piece.door().is_see_through || span.size().x <= 0 ||
        (piece.role != Role::wall && piece.role != Role::doorway && !is_door)) {
        return {};
    }
    Heights heights;
    heights.fill(span.max.y);
    for (const Lod& detail : piece.details) {
        lower_to_mesh(detail.mesh, span, heights);
    }

    const float least =
        glm::mix(span.min.y, *std::max_element(heights.begin(), heights.end()), least_height_share);
    const auto x_of = [&](int strip) {
        return glm::mix(span.min.x, span.max.x, static_cast<float>(strip) / strips);
    };
    std::vector<Occluder> occluders;
    for (int first = 0, end = 0; first < strips && least > span.min.y; first = end + 1) {
        float top = span.max.y;
        for (end = first; end < strips && heights.at(end) >= least; ++end) {
            top = std::min(top, heights.at(end));
        }

        // A gap's edge may lie anywhere between two samples.
        const std::array<bool, 2> meets_next{first == 0 && !is_door, end == strips && !is_door};
        const Rect area{{x_of(first + (meets_next[0] ? 0 : 1)), span.min.y},
                        {x_of(end - (meets_next[1] ? 0 : 1)), top}};
        if (area.size().x > 0) {
            occluders.push_back(
                {area, is_door ? span.centre().z : piece.wall().centre_line, meets_next});
        }
    }
    return occluders;
}

}  // namespace undercroft
