#include "generators/indoor/dressing/alterations.h"

#include "generators/level/refit.h"

namespace undercroft {
namespace {

constexpr float cleared_depth_m = 2;  ///< To the middle of the cell, where rows of furniture run.
constexpr float spared_end_m = 0.3F;  ///< The posts at a run's ends stay.
constexpr float lowest_obstacle_m = 0.15F;

float depth_before(const Piece& wall) {
    return wall.bounds.max.z - wall.wall().centre_line;
}

bool is_in_gap(const Placed& placed, const WallRun& run, const Kit& kit) {
    const Piece& piece = kit.pieces[placed.instance.piece];
    const Heading heading = Heading::from_yaw(run.yaw);
    if (piece.role == Role::wall || piece.role == Role::pillar) {
        const glm::vec2 offset =
            glm::abs(heading.turn_back(on_plan(anchor_of(placed.instance, kit)) - run.middle));
        return offset.x < run.length / 2 - spared_end_m && offset.y < spared_end_m;
    }
    const OrientedBox box = placed.instance.place(piece.bounds);
    const OrientedBox gap{run.middle + heading.forward() * (cleared_depth_m / 2),
                          {run.length / 2 - spared_end_m, cleared_depth_m / 2},
                          heading};
    return piece.role == Role::prop && !piece.has_tag(chest_tag) && box.top > lowest_obstacle_m &&
           footprints_overlap(box, gap);
}

}  // namespace

void reroll_walls(const Space& space, int roll, const Kit& kit, std::vector<Placed>& placed) {
    if (roll == 0) {
        return;
    }
    const Variants walls(kit, Role::wall, space);
    for (Placed& it : placed) {
        const Piece& own = kit.pieces[it.instance.piece];
        if (own.role != Role::wall || it.use != Use::none) {
            continue;
        }
        const Variants fitting = walls.preferring([&](PieceIndex index) {
            const Piece& other = kit.pieces[index];
            return (own.wall().keep_clear || !other.wall().keep_clear) &&
                   depth_before(other) <= depth_before(own);
        });
        it.instance =
            refitted(it.instance, fitting.pick(rerolled(Seed(it.instance.id), roll)), kit);
    }
}

void knock_down_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed) {
    for (const WallRun& run : space.walls) {
        if (run.is_broken) {
            std::erase_if(placed, [&](const Placed& it) { return is_in_gap(it, run, kit); });
        }
    }
    for (const Slab& slab : space.dug) {
        const Variants heaps = Variants::tagged(kit, {"rubble"});
        if (heaps.empty()) {
            return;
        }
        const Seed id = slab.id.derive("rubble");
        const Piece& piece = kit.pieces[heaps.pick(id)];
        const Instance heap = pin(id, heaps.pick(id), anchor_of(piece),
                                  at_height(slab.area.centre(), 0), Random(id).uniform(0, 360));
        const bool is_taken = std::any_of(placed.begin(), placed.end(), [&](const Placed& it) {
            return kit.pieces[it.instance.piece].role == Role::prop &&
                   slab.area.contains(it.anchor) &&
                   footprints_overlap(it.instance.place(kit.pieces[it.instance.piece].bounds),
                                      heap.place(piece.bounds));
        });
        if (!piece.solid && !is_taken) {
            placed.push_back({heap, slab.area.centre()});
        }
    }
}

}  // namespace undercroft
