#include "generators/indoor/dressing/prop_spots.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr float corner_step_m = 0.5F;
constexpr int max_corner_steps = 16;
constexpr int corner_refinements = 4;
constexpr float corner_spread_m = 2;

/// The middle of a room is this share of its width and depth.
constexpr float middle_share = 0.5F;

float turn_of(const Prop& prop, float facing, Random& random) {
    return prop.rule.random_rotation ? wrap_degrees(random.uniform(0, 360)) : facing;
}

glm::vec2 offset_of(const Prop& prop, float facing) {
    return Heading::from_yaw(facing).turn(on_plan(prop.rule.offset));
}

std::optional<Spot> propose_at_wall(const Prop& prop, const RoomGeometry& geometry, float boldness,
                                    Random& random) {
    if (geometry.faces.empty()) {
        return std::nullopt;
    }
    const WallFace& face = geometry.faces[random.index(geometry.faces.size())];

    // What hangs looks best in the middle of its wall piece.
    const bool is_centred = prop.rule.offset.y > 0 && boldness < 0.6F;
    const float along = is_centred ? 0 : random.uniform(-0.5F, 0.5F) * face.length;
    Spot spot = prop.against(face, along, turn_of(prop, face.yaw, random));
    spot.centre += offset_of(prop, face.yaw);
    return spot;
}

/// Starts in the corner itself, and comes out along the diagonal until clear of walls and pillar.
std::optional<Spot> propose_in_corner(const Prop& prop, const RoomGeometry& geometry,
                                      float boldness, Random& random) {
    const int corner = random.between(0, 3);
    const glm::vec2 inward(corner % 2 == 0 ? 1 : -1, corner / 2 == 0 ? 1 : -1);
    const int wall = random.between(0, 1);
    const float random_yaw = turn_of(prop, 0, random);

    glm::vec2 point =
        geometry.interior.area.centre() - inward * geometry.interior.area.size() / 2.0F;
    point[wall] += inward[wall] * corner_spread_m * boldness;

    const auto spot_at = [&](glm::vec2 centre) {
        return Spot{centre, prop.rule.random_rotation
                                ? random_yaw
                                : yaw_towards(geometry.interior.area.centre() - centre)};
    };
    const auto is_clear = [&](glm::vec2 centre) {
        return !geometry.structure.overlaps(prop.footprint(spot_at(centre)));
    };

    int steps = 0;
    do {
        if (++steps > max_corner_steps) {
            return std::nullopt;
        }
        point += inward * corner_step_m;
    } while (!is_clear(point));

    glm::vec2 back = inward * corner_step_m;
    for (int i = 0; i < corner_refinements; ++i) {
        back /= 2.0F;
        point -= is_clear(point - back) ? back : glm::vec2(0);
    }
    return spot_at(point + offset_of(prop, yaw_towards(geometry.interior.area.centre() - point)));
}

Spot propose_in_middle(const Prop& prop, const RoomGeometry& geometry, float boldness,
                       Random& random) {
    const glm::vec2 size = geometry.interior.main_rect.size();
    const float x = random.uniform(-0.5F, 0.5F);
    const float z = random.uniform(-0.5F, 0.5F);
    const float spread = middle_share * std::min(1.0F, boldness * 8);

    const float facing = size.x >= size.y ? 0 : 90;  // Broadside to the room's length.
    return {geometry.interior.main_rect.centre() + glm::vec2(x, z) * size * spread +
                offset_of(prop, facing),
            turn_of(prop, facing, random)};
}

}  // namespace

Prop Prop::from(const PropRule& rule, const Kit& kit) {
    const PieceIndex index = kit.find_prop(rule.piece).value();
    return {{index, kit.pieces[index], rule.offset.y}, rule};
}

Placement settle_placement(Placement placement, Random& random) {
    constexpr std::array shares{Placement::wall, Placement::wall, Placement::corner,
                                Placement::middle};
    return placement == Placement::anywhere ? shares[random.index(shares.size())] : placement;
}

std::optional<Spot> propose_spot(const Prop& prop, Placement placement,
                                 const RoomGeometry& geometry, float boldness, Random& random) {
    if (placement == Placement::wall) {
        return propose_at_wall(prop, geometry, boldness, random);
    }
    if (placement == Placement::corner) {
        return propose_in_corner(prop, geometry, boldness, random);
    }
    return propose_in_middle(prop, geometry, boldness, random);
}

}  // namespace undercroft
