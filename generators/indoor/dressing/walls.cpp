#include "generators/indoor/dressing/walls.h"

#include <algorithm>
#include <cmath>

#include "engine/collision/body.h"
#include "engine/core/grid.h"

namespace undercroft {
namespace {

/// A wall's anchor is a little in front of it, so that it goes to the same chunk as its floor.
constexpr float anchor_lead_m = 0.25F;

/// A secret door is a shade darker and colder than the wall, for those who look.
constexpr glm::vec3 secret_tint{0.74F, 0.78F, 0.85F};

constexpr float stair_slope = storey_height_m / (2 * cell_size_m);
constexpr float narrowest_doorway_m = 2 * body_radius_m + 0.3F;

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
        const glm::vec3 pivot(piece.bounds.centre().x, piece.bounds.min.y,
                              piece.wall().centre_line);
        const glm::vec3 target = at_height(foot, static_cast<float>(block.min.y) * slot_size.y);
        return {pin(id, index, pivot, target, run.yaw, glm::vec3(stretch(block, piece), 1)),
                anchor_for(foot)};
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

    const glm::vec2 gap = doorway.wall().opening.size() * elevation.stretch(block, doorway);

    // A body is still under the lintel while its far side is this far up the stair.
    const float up_the_stair =
        doorway.wall().centre_line - doorway.bounds.min.z + narrowest_doorway_m;
    const float lift = elevation.run.is_at_stair ? up_the_stair * stair_slope : 0;
    return gap.x > narrowest_doorway_m && gap.y > body_height_m + lift ? block : GridRect{};
}

/// Raises one run after another.
class Mason {
public:
    Mason(const Space& space, const Kit& kit, std::vector<Placed>& placed)
        : space_(space),
          kit_(kit),
          placed_(placed),
          walls_(kit, Role::wall, space),
          flat_walls_(
              walls_.preferring([&](PieceIndex it) { return !kit.pieces[it].wall().keep_clear; })),
          doorways_(kit, Role::doorway, space),
          module_(kit.pieces[walls_.first()].bounds.size()) {}

    void raise(const WallRun& run) {
        // A covered floor's walls are a little short, and have as many courses all the same.
        const float nominal = space_.is_covered ? storey_height_m : space_.height;
        const GridPoint slots(wall_piece_count(run.length, module_.x),
                              wall_piece_count(nominal, module_.y));
        const Elevation elevation{run, slots,
                                  glm::vec2(run.length, space_.height) / glm::vec2(slots)};

        const bool is_secret = run.door == DoorKind::secret;
        const GridRect doorway = run.doorway && !is_secret ? build_doorway(elevation) : GridRect{};
        if (run.must_pass && doorway.empty()) {
            placed_walls_.openings.push_back({&run,
                                              {run.middle,
                                               {run.length / 2, module_.z / 2},
                                               Heading::from_yaw(run.yaw),
                                               0,
                                               space_.height},
                                              0});
            if (!is_secret) {
                return;
            }
        }
        build_wall(elevation, doorway);
    }

    PlacedWalls take() { return std::move(placed_walls_); }

private:
    GridRect build_doorway(const Elevation& elevation) {
        const WallRun& run = elevation.run;
        if (doorways_.empty()) {
            return {};
        }
        const Seed id = run.id.derive("doorway");
        const PieceIndex index = doorways_.pick(id);
        const Piece& piece = kit_.pieces[index];
        const GridRect block = doorway_block(elevation, run.doorway.value(), piece);
        if (!block.empty()) {
            const Instance& built =
                placed_.emplace_back(elevation.fill(block, id, index, piece)).instance;
            const float half_depth = piece.bounds.max.z - piece.wall().centre_line;
            const Bounds gap{{piece.wall().opening.min, piece.wall().centre_line - half_depth},
                             {piece.wall().opening.max, piece.wall().centre_line + half_depth}};
            placed_walls_.openings.push_back({&run, built.place(gap), built.scale.y});
        }
        return block;
    }

    void build_wall(const Elevation& elevation, const GridRect& doorway) {
        const WallRun& run = elevation.run;
        const bool is_secret = run.door == DoorKind::secret;
        PlacedWalls::Bay bay{&run};
        bool is_plain = !run.doorway && !run.is_bare;
        float front = 0;

        for (const GridPoint slot : GridRect{{0, 0}, elevation.slots}) {
            const Seed id = run.id.derive(slot.x, slot.y);
            if (!doorway.contains(slot)) {
                const PieceIndex index = (run.must_be_flat() ? flat_walls_ : walls_).pick(id);
                const Piece& piece = kit_.pieces[index];
                placed_.push_back(elevation.fill({slot, slot + 1}, id, index, piece));
                if (is_secret) {
                    placed_.back().use = Use::secret_door;
                    placed_.back().instance.tint *= secret_tint;
                }
                is_plain = is_plain && (!piece.wall().keep_clear || run.has_chest);
                front = std::max(front, piece.bounds.max.z - piece.wall().centre_line);
            }
            const bool splits_doorway =
                is_secret || (doorway.contains(slot) && slot.x > doorway.min.x);
            if (slot.y == 0 && slot.x > 0 && !splits_doorway) {
                const glm::vec2 joint = elevation.point_at(static_cast<float>(slot.x));
                placed_walls_.joints.push_back(
                    {id.derive("joint"), joint, elevation.anchor_for(joint), Post::Kind::joint});
            }
        }

        if (is_plain) {
            const int column = elevation.slots.x / 2;
            const glm::vec2 middle = elevation.point_at(static_cast<float>(column) + 0.5F);
            bay.face = {middle + Heading::from_yaw(run.yaw).forward() * front,
                        elevation.slot_size.x, run.yaw};
            placed_walls_.bays.push_back(bay);
        }
    }

    const Space& space_;
    const Kit& kit_;
    std::vector<Placed>& placed_;
    Variants walls_;
    Variants flat_walls_;
    Variants doorways_;
    glm::vec3 module_;
    PlacedWalls placed_walls_;
};

}  // namespace

int wall_piece_count(float length, float piece_length) {
    constexpr float rounding = 1e-5F;  // 4.8 / 1.6 is 3, though floats make it a hair less.
    return std::max(1, static_cast<int>(std::floor(length / piece_length + rounding)));
}

PlacedWalls raise_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed) {
    Mason mason(space, kit, placed);
    for (const WallRun& run : space.walls) {
        mason.raise(run);
    }
    return mason.take();
}

WallFace face_of(const Instance& wall, const Kit& kit) {
    const OrientedBox box = wall.place(kit.pieces[wall.piece].bounds);
    return {box.centre + box.heading.forward() * box.half_size.y, 2 * box.half_size.x, wall.yaw};
}

}  // namespace undercroft
