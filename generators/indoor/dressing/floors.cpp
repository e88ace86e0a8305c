#include "generators/indoor/dressing/floors.h"

#include <algorithm>
#include <cmath>

#include "engine/collision/body.h"
#include "engine/core/grid.h"

namespace undercroft {
namespace {

GridPoint tiles_for(const Slab& slab, const Piece& tile) {
    return {tile_count(slab.area.size().x, tile.bounds.size().x),
            tile_count(slab.area.size().y, tile.bounds.size().z)};
}

/// Calls `visit(id, area)` for each of `count` equal parts of a slab.
template <typename Visit>
void for_each_tile(const Slab& slab, GridPoint count, const char* stage, Visit visit) {
    const Seed stage_id = slab.id.derive(stage);
    const glm::vec2 size = slab.area.size() / glm::vec2(count);
    for (const GridPoint tile : GridRect{{0, 0}, count}) {
        const glm::vec2 corner = slab.area.min + glm::vec2(tile) * size;
        visit(stage_id.derive(tile.x, tile.y), Rect{corner, corner + size});
    }
}

/// Stretches a piece over `area`, with its own height `level` at the space's height `height`.
Placed cover(Seed id, const Kit& kit, PieceIndex piece, const Rect& area, float level, float height,
             int quarter_turns) {
    const Bounds& bounds = kit.pieces[piece].bounds;
    const glm::vec2 size =
        quarter_turns % 2 == 0 ? area.size() : glm::vec2(area.size().y, area.size().x);
    return {
        pin(id, piece, at_height(on_plan(bounds.centre()), level), at_height(area.centre(), height),
            90 * static_cast<float>(quarter_turns), at_height(size / on_plan(bounds.size()), 1)),
        area.centre()};
}

/// For a round room: the kit's round floor that is nearest to it in size, if it has any.
std::optional<PieceIndex> disc_for(const Space& space, const Kit& kit) {
    if (space.shape != Shape::round) {
        return std::nullopt;
    }
    const std::vector<PieceIndex> discs = kit.with_tag(Role::floor, round_tag);
    const auto misfit = [&](PieceIndex disc) {
        return std::abs(kit.pieces[disc].bounds.size().x - space.interior.value().area.size().x);
    };
    const auto best = std::min_element(discs.begin(), discs.end(), [&](PieceIndex a, PieceIndex b) {
        return misfit(a) < misfit(b);
    });
    return best != discs.end() ? std::optional(*best) : std::nullopt;
}

/// A vault cannot be tiled with beams, so a theme's own ceilings are for it alone, and it has no
/// others. A round room cuts its tiles anywhere, so it takes plain ones with no lamp.
Variants ceilings_for(const Space& space, const Kit& kit) {
    const Theme& own = space.theme;
    const bool is_round = space.shape == Shape::round;
    const auto is_own = [&](PieceIndex it) { return !is_round && kit.pieces[it].has_tag(own); };
    const auto is_for_any = [&](PieceIndex it) {
        return std::ranges::none_of(kit.pieces[it].tags,
                                    [&](const std::string& tag) { return kit.knows(tag); });
    };
    return Variants(kit, Role::ceiling, space)
        .preferring([&](PieceIndex it) { return is_own(it) || is_for_any(it); })
        .preferring(is_own)
        .preferring([&](PieceIndex it) { return !is_round || !kit.pieces[it].light; });
}

}  // namespace

int tile_count(float length, float tile_length) {
    constexpr float rounding = 1e-5F;
    return std::max(1, static_cast<int>(std::ceil(length / tile_length - rounding)));
}

void lay_floors(const Space& space, Flooring flooring, const Kit& kit,
                std::vector<Placed>& placed) {
    if (const std::optional<PieceIndex> disc = disc_for(space, kit)) {
        placed.push_back(cover(space.id.derive("disc"), kit, *disc, space.interior.value().area,
                               kit.pieces[*disc].floor().surface, 0, 0));
        return;
    }

    const Variants floors(kit, Role::floor, space);
    const bool is_tiled = flooring == Flooring::tiles;

    for (const Slab& slab : space.slabs) {
        const GridPoint count =
            is_tiled ? tiles_for(slab, kit.pieces[floors.first()]) : GridPoint(1);
        for_each_tile(slab, count, "floor", [&](Seed id, const Rect& area) {
            const PieceIndex index = is_tiled ? floors.pick(id) : floors.first();
            const Piece& piece = kit.pieces[index];

            // Turning square tiles hides their repetition.
            const bool may_turn = is_tiled && piece.bounds.size().x == piece.bounds.size().z;
            const int quarter_turns = may_turn ? Random(id).between(0, 3) : 0;
            placed.push_back(cover(id, kit, index, area, piece.floor().surface, 0, quarter_turns));
        });
    }
}

void hang_ceilings(const Space& space, const Kit& kit, std::vector<Placed>& placed) {
    const Variants ceilings = ceilings_for(space, kit);
    if (ceilings.empty()) {
        return;
    }

    for (const Slab& slab : space.slabs) {
        const GridPoint count = tiles_for(slab, kit.pieces[ceilings.first()]);
        for_each_tile(slab, count, "ceiling", [&](Seed id, const Rect& area) {
            const PieceIndex index = ceilings.pick(id);
            const Bounds& bounds = kit.pieces[index].bounds;
            if (space.height - bounds.size().y > body_height_m) {
                placed.push_back(cover(id, kit, index, area, bounds.max.y, space.height, 0));
            }
        });
    }
}

}  // namespace undercroft
