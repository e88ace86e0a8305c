#include "generators/indoor/dressing/fittings.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr float stair_length_m = 2 * cell_size_m;
constexpr int max_flights = 4;
constexpr float key_height_m = 1.2F;
constexpr float key_size_m = 0.9F;
constexpr float largest_sigil_m = 2.3F;  ///< From corner to corner.

Variants doors_for(const Kit& kit, DoorKind kind) {
    std::vector<PieceIndex> own = kit.with_role(Role::door);
    std::vector<PieceIndex> others = kit.with_tag(Role::door, locked_tag);
    if (kind == DoorKind::locked) {
        std::swap(own, others);
    }
    return {kit, own.empty() ? others : own};
}

/// Lanes, corridors and stairs are sure to be passable with pieces up to these sizes.
constexpr float deepest_wall_m = 0.75F;
constexpr float widest_pillar_m = 2;
constexpr glm::vec2 largest_chest_m{2.4F, 1.4F};

bool is_oversized(const Piece& piece) {
    const glm::vec2 size = on_plan(piece.bounds.size());
    if (piece.role == Role::wall || piece.role == Role::doorway) {
        return !piece.wall().keep_clear &&
               piece.bounds.max.z - piece.wall().centre_line > deepest_wall_m + 0.01F;
    }
    if (piece.role == Role::pillar) {
        return std::max(size.x, size.y) > widest_pillar_m;
    }
    return piece.has_tag(chest_tag) && glm::any(glm::greaterThan(size, largest_chest_m));
}

/// A kind of piece that a layout cannot do without.
struct Need {
    const char* what;
    Variants pieces;
    const char* remedy;
};

std::vector<Need> needs_of(const IndoorPlan& layout, const Kit& kit) {
    const bool has_leaves =
        std::any_of(layout.doors.begin(), layout.doors.end(), [](const DoorPlan& door) {
            return door.kind == DoorKind::plain || door.kind == DoorKind::locked;
        });
    std::vector<Need> needs;
    if (!layout.stairs.empty()) {
        needs.push_back({"stairs", {kit, Role::stairs}, R"(a piece with "role": "stairs")"});
    }
    if (has_leaves || !layout.stairs.empty()) {
        needs.push_back(
            {"door", doors_for(kit, DoorKind::plain), R"(a piece with "role": "door")"});
    }
    if (layout.find(Marker::Kind::lock) != nullptr) {
        needs.push_back(
            {"locked door", doors_for(kit, DoorKind::locked), R"(a piece with "role": "door")"});
    }
    if (layout.find(Marker::Kind::key) != nullptr) {
        needs.push_back({"key", {kit, Role::key}, R"(a piece with "role": "key")"});
    }
    if (layout.find(Marker::Kind::chest) != nullptr) {
        needs.push_back({"chest",
                         {kit, kit.with_tag(Role::prop, chest_tag)},
                         R"(a prop with "tags": ["chest"])"});
    }
    return needs;
}

}  // namespace

void check_fittings(const IndoorPlan& layout, const Kit& kit, Notices& notices) {
    for (const Need& need : needs_of(layout, kit)) {
        if (need.pieces.empty()) {
            throw InputError(fmt::format("The kit {} has no {}, which this level needs. Add {}.",
                                         quote(kit.name), need.what, need.remedy));
        }
    }
    note_fittings(layout, kit, notices);
}

void note_fittings(const IndoorPlan& layout, const Kit& kit, Notices& notices) {
    std::vector<std::string> borrowed;
    for (const Need& need : needs_of(layout, kit)) {
        if (!need.pieces.empty() && kit.pieces[need.pieces.first()].is_borrowed) {
            borrowed.emplace_back(need.what);
        }
    }

    if (const auto large = std::find_if(kit.pieces.begin(), kit.pieces.end(), is_oversized);
        large != kit.pieces.end()) {
        notices.push_back(
            fmt::format("The kit's piece {} is so large that it may block the way; 'undercroft "
                        "check' will tell. Walls that stand up to {} m out from their centre line, "
                        "pillars up to {} m wide and chests up to {} x {} m are safe.",
                        quote(large->name), deepest_wall_m, widest_pillar_m, largest_chest_m.x,
                        largest_chest_m.y));
    }
    if (!borrowed.empty()) {
        notices.push_back(fmt::format("The built-in kit supplies what the kit {} lacks: {}.",
                                      quote(kit.name), join(borrowed, ", ")));
    }
}

void hang_doors(const PlacedWalls& placed_walls, const Kit& kit, std::vector<Placed>& placed) {
    for (const auto& [run, gap, stretch] : placed_walls.openings) {
        if (run->door != DoorKind::plain && run->door != DoorKind::locked) {
            continue;
        }
        const Variants doors = doors_for(kit, run->door);
        if (doors.empty()) {
            continue;
        }

        // A leaf for an arch is taller than the arch's clear opening, and stays so.
        const Seed id = run->id.derive("door");
        const PieceIndex piece = doors.pick(id);
        const Bounds& bounds = kit.pieces[piece].bounds;
        const glm::vec3 scale(2 * gap.half_size.x / bounds.size().x,
                              std::max(stretch, (gap.top - gap.bottom) / bounds.size().y), 1);
        Instance leaf =
            pin(id, piece, base_of(bounds), at_height(gap.centre, gap.bottom), run->yaw, scale);
        if (run->key >= 0) {
            leaf.tint = key_colours.at(run->key).tint;
        }
        placed.push_back({leaf, gap.centre + gap.heading.forward(),
                          run->is_sealed ? Use::none : Use::door, run->key});
    }
}

void build_stairs(const StairRun& run, const Kit& kit, std::vector<Placed>& placed) {
    const PieceIndex index = Variants(kit, Role::stairs).pick(run.id);
    const Piece& piece = kit.pieces[index];
    const glm::vec3 size = piece.bounds.size();
    const int flights =
        std::clamp(static_cast<int>(std::lround(stair_length_m / size.z)), 1, max_flights);
    const glm::vec3 flight =
        glm::vec3(0, storey_height_m, stair_length_m) / static_cast<float>(flights);

    for (int i = 0; i < flights; ++i) {
        const auto below = static_cast<float>(i);
        const float down = stair_length_m / 2 - (below + 0.5F) * flight.z;
        const glm::vec2 middle = run.middle + Heading::from_yaw(run.yaw).forward() * down;
        placed.push_back(
            {pin(run.id.derive(i), index, base_of(piece.bounds),
                 at_height(middle, below * flight.y), run.yaw,
                 {cell_size_m / size.x, flight.y / piece.stairs().rise, flight.z / size.z}),
             middle});
    }
}

Item pick_chest(Seed id, const Kit& kit) {
    const PieceIndex index = Variants(kit, kit.with_tag(Role::prop, chest_tag)).pick(id);
    return {index, kit.pieces[index]};
}

Placed float_key(Seed id, const Interior::KeySpot& spot, const Kit& kit) {
    const PieceIndex piece = Variants(kit, Role::key).pick(id);
    const Bounds& bounds = kit.pieces[piece].bounds;
    const float longest = std::max({bounds.size().x, bounds.size().y, bounds.size().z, 0.01F});

    // Turned half way between the axes, it shows its face along every lane.
    Instance key = pin(id, piece, bounds.centre(), at_height(spot.position, key_height_m), 45,
                       glm::vec3(key_size_m / longest));
    key.tint = key_colours.at(spot.key).tint;
    return {key, spot.position, Use::key, spot.key};
}

std::optional<Placed> sigil_under(const Placed& key, const Kit& kit) {
    for (const PieceIndex index : kit.with_tag(Role::prop, sigil_tag)) {
        const Piece& piece = kit.pieces[index];
        if (!piece.solid && glm::length(on_plan(piece.bounds.size())) <= largest_sigil_m) {
            Instance sigil = pin(Seed(key.instance.id).derive("sigil"), index,
                                 base_of(piece.bounds), at_height(key.anchor, 0), 0);
            sigil.tint = glm::mix(key.instance.tint, glm::vec3(1), 0.3F);
            return Placed{sigil, key.anchor};
        }
    }
    return std::nullopt;
}

}  // namespace undercroft
