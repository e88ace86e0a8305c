#include "generators/indoor/dressing/furnish_corridors.h"

#include "engine/collision/body.h"
#include "generators/indoor/dressing/arrange.h"
#include "generators/indoor/dressing/fittings.h"

namespace undercroft {
namespace {

using Pattern = Arrangement::Pattern;

/// How far the widest pillar or wall reaches from where it stands.
float masonry_reach(const Kit& kit) {
    float reach = 0;
    for (const Piece& piece : kit.pieces) {
        const glm::vec3 size = piece.bounds.size();
        if (piece.role == Role::pillar) {
            reach = std::max({reach, size.x / 2, size.z / 2});
        } else if ((piece.role == Role::wall || piece.role == Role::doorway) &&
                   !piece.is_special()) {
            reach = std::max({reach, piece.bounds.max.z - piece.wall().centre_line,
                              piece.wall().centre_line - piece.bounds.min.z});
        }
    }
    return reach;
}

class CorridorFurnisher {
public:
    CorridorFurnisher(const Space& space, const Kit& kit)
        : space_(space),
          kit_(kit),
          masonry_reach_(masonry_reach(kit)),
          is_taken_(cells_round(space), 0) {}

    /// A chest that is too wide for its bay stands in front of the pillars instead.
    void add_chest(const PlacedWalls::Bay& bay) {
        const Seed id = bay.run->id.derive("chest");
        const Item chest = pick_chest(id, kit_);
        WallFace face = bay.face;
        if (room_to_spare(chest, face, face.yaw) < 0) {
            face.middle = bay.run->middle + Heading::from_yaw(face.yaw).forward() * masonry_reach_;
        }
        add(bay, chest, id, chest.against(face, 0, face.yaw));
    }

    void offer(const PlacedWalls::Bay& bay, const Arrangement& rule, const Variants& props,
               float chance, Seed id) {
        Random random(id);
        if (!random.chance(chance) || is_taken_[cell_of(*bay.run)] != 0) {
            return;
        }
        const Item item = item_for(rule, props, id, space_.height, kit_);
        const bool is_loose = rule.pattern == Pattern::clutter;
        const float yaw = wrap_degrees(is_loose || rule.random_rotation ? random.uniform(0, 360)
                                                                        : bay.face.yaw + rule.turn);
        const float spare = room_to_spare(item, bay.face, yaw);
        const float depth =
            2 * item.footprint({{}, yaw}).reach_along(Heading::from_yaw(bay.face.yaw).forward());
        const bool is_passable = !item.piece.solid || item.height >= body_height_m;
        const bool fits = spare >= 0 && depth + 2 * masonry_reach_ < cell_size_m &&
                          item.footprint({}).top <= space_.height;
        if (is_passable && fits) {
            add(bay, item, id,
                item.against(bay.face, is_loose ? random.uniform(-spare, spare) : 0, yaw));
        }
    }

    std::vector<Placed> take() { return std::move(placed_); }

private:
    static GridPoint cell_of(const WallRun& run) {
        return cell_holding(run.middle + Heading::from_yaw(run.yaw).forward(), cell_size_m);
    }

    static GridRect cells_round(const Space& space) {
        GridRect cells{{0, 0}, {1, 1}};
        for (const WallRun& run : space.walls) {
            cells = {glm::min(cells.min, cell_of(run)), glm::max(cells.max, cell_of(run) + 1)};
        }
        return cells;
    }

    /// How far it could move along the face, either way, before it met a pillar.
    [[nodiscard]] float room_to_spare(const Item& item, const WallFace& face, float yaw) const {
        return face.length / 2 - masonry_reach_ -
               item.footprint({{}, yaw}).reach_along(Heading::from_yaw(face.yaw).across());
    }

    void add(const PlacedWalls::Bay& bay, const Item& item, Seed id, const Spot& spot) {
        is_taken_[cell_of(*bay.run)] = 1;
        placed_.push_back(
            {item.instance(id, spot), (glm::vec2(cell_of(*bay.run)) + 0.5F) * cell_size_m});
    }

    const Space& space_;
    const Kit& kit_;
    float masonry_reach_;
    Grid<std::uint8_t> is_taken_;
    std::vector<Placed> placed_;
};

}  // namespace

std::vector<Placed> furnish_corridors(const Space& space, const PlacedWalls& placed_walls,
                                      float density, int prop_roll, const Kit& kit) {
    CorridorFurnisher furnisher(space, kit);
    for (const PlacedWalls::Bay& bay : placed_walls.bays) {
        if (bay.run->has_chest) {
            furnisher.add_chest(bay);
        }
    }

    const std::span<const Arrangement> rules = arrangements_of(kit, corridor_theme);
    for (const Arrangement& rule : rules) {
        const Variants props = Variants::tagged(kit, rule.tags);
        const bool on_beats = rule.pattern == Pattern::rhythm;
        if (props.empty() || density == 0 || (!on_beats && !space.has_floor)) {
            continue;
        }
        const Seed seed = seed_of(rule, rules, rerolled({}, prop_roll));
        for (const PlacedWalls::Bay& bay : placed_walls.bays) {
            if (!on_beats || bay.run->is_beat) {
                furnisher.offer(bay, rule, props, rule.share * (on_beats ? 1 : density),
                                seed.derive(static_cast<std::int64_t>(bay.run->id.bits())));
            }
        }
    }
    return furnisher.take();
}

}  // namespace undercroft
