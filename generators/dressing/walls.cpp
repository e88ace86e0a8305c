#include "generators/dressing/walls.h"

#include <algorithm>
#include <cmath>

#include "engine/core/grid.h"
#include "engine/scene/walking/body.h"

namespace undercroft {
namespace {

/// A wall's anchor is a little in front of it, so that it goes to the same chunk as its floor.
constexpr float anchor_lead_m = 0.25F;

/// A run seen from the front, as columns and courses of equal slots.
struct Elevation {
    const WallRun& run;
    GridPoint slots;
    glm::vec2 slot_size;

    [[nodiscard]] glm::vec2 point_at(float column) const {
        const float along = column * slot_size.x - run.length / 2;
        return run.middle + Heading::from_yaw(run.yaw).across() * along;
    }

    [[nodiscard]] glm::vec2 anchor_for(glm::vec2 point) const {
        return point + Heading::from_yaw(run.yaw).forward() * anchor_lead_m;
    }

    /// Stretches a piece over some slots.
    [[nodiscard]] Placed fill(const GridRect& block, Seed id, PieceIndex index,
                              const Piece& piece) const {
        const glm::vec2 foot = point_at(static_cast<float>(block.min.x + block.max.x) / 2);
        const glm::vec3 pivot(piece.bounds.centre().x, piece.bounds.min.y, piece.centre_line);
        const glm::vec3 target = at_height(foot, static_cast<float>(block.min.y) * slot_size.y);
        return {pin(id, index, pivot, target, run.yaw, glm::vec3(stretch(block, piece), 1)),
                anchor_for(foot), run.outlook};
    }

    [[nodiscard]] glm::vec2 stretch(const GridRect& block, const Piece& piece) const {
        return glm::vec2(block.size()) * slot_size / glm::vec2(piece.bounds.size());
    }
};

/// The slots that a doorway takes; none if it would be too tight to walk through.
GridRect doorway_block(const Elevation& elevation, float position, const Piece& doorway) {
    const glm::vec2 natural = glm::vec2(doorway.bounds.size()) / elevation.slot_size;
    const GridPoint size =
        glm::clamp(GridPoint(glm::round(natural)), GridPoint(1), elevation.slots);
    const auto first =
        static_cast<int>(std::lround(static_cast<float>(elevation.slots.x - size.x) * position));
    const GridRect block{{first, 0}, {first + size.x, size.y}};

    const glm::vec2 gap = doorway.opening.size() * elevation.stretch(block, doorway);
    return gap.x > 2 * body_radius_m && gap.y > body_height_m ? block : GridRect{};
}

}  // namespace

int wall_piece_count(float length, float piece_length) {
    constexpr float rounding = 1e-5F;  // 4.8 / 1.6 is 3, though floats make it a hair less.
    return std::max(1, static_cast<int>(std::floor(length / piece_length + rounding)));
}

std::vector<Post> raise_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed) {
    const Variants walls(kit, Role::wall);
    const Variants doorways(kit, Role::doorway);
    const glm::vec3 module = kit.pieces[walls.first()].bounds.size();

    std::vector<Post> joints;
    for (const WallRun& run : space.walls) {
        const GridPoint slots(wall_piece_count(run.length, module.x),
                              wall_piece_count(space.height, module.y));
        const Elevation elevation{run, slots,
                                  glm::vec2(run.length, space.height) / glm::vec2(slots)};

        GridRect doorway;
        if (run.doorway && !doorways.empty()) {
            const Seed id = run.id.derive("doorway");
            const PieceIndex piece = doorways.pick(id);
            doorway = doorway_block(elevation, *run.doorway, kit.pieces[piece]);
            if (!doorway.empty()) {
                placed.push_back(elevation.fill(doorway, id, piece, kit.pieces[piece]));
            }
        }
        if (run.doorway && doorway.empty() && run.must_pass) {
            continue;
        }

        for (const GridPoint slot : GridRect{{0, 0}, slots}) {
            const Seed id = run.id.derive(slot.x, slot.y);
            if (!doorway.contains(slot)) {
                const PieceIndex piece = walls.pick(id);
                placed.push_back(elevation.fill({slot, slot + 1}, id, piece, kit.pieces[piece]));
            }
            const bool splits_doorway = doorway.contains(slot) && slot.x > doorway.min.x;
            if (slot.y == 0 && slot.x > 0 && !splits_doorway) {
                const glm::vec2 joint = elevation.point_at(static_cast<float>(slot.x));
                joints.push_back({id.derive("joint"), joint, elevation.anchor_for(joint), false});
            }
        }
    }
    return joints;
}

}  // namespace undercroft
