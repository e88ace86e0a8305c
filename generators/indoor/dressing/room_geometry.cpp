#include "generators/indoor/dressing/room_geometry.h"

namespace undercroft {
namespace {

/// Deep enough for a door to swing over.
constexpr float apron_depth_m = 2;
constexpr float niche_clearance_m = 0.7F;
constexpr float doorway_clearance_m = 0.1F;

OrientedBox floor_before(const Instance& instance, const Piece& piece, float depth) {
    const Bounds& bounds = piece.bounds;
    return instance.place(
        Bounds{{bounds.min.x, 0, bounds.max.z}, {bounds.max.x, 0, bounds.max.z + depth}});
}

/// The floor before an opening. It takes in the middle of the run too, where a lane comes to it.
OrientedBox apron_of(const PlacedWalls::Opening& opening) {
    const Heading heading = opening.gap.heading;
    const float off_middle = glm::dot(opening.gap.centre - opening.run->middle, heading.across());
    const float left = std::min(off_middle - opening.gap.half_size.x, -lane_width_m / 2);
    const float right = std::max(off_middle + opening.gap.half_size.x, lane_width_m / 2);
    const float depth = opening.gap.half_size.y + apron_depth_m;
    return {opening.run->middle + heading.turn(glm::vec2(left + right, depth) / 2.0F),
            glm::vec2(right - left, depth) / 2.0F, heading};
}

}  // namespace

OrientedBox lane_floor(const Rect& line, float width_m) {
    return {line.centre(), (line.size() + width_m) / 2.0F};
}

bool RoomGeometry::encloses(glm::vec2 point) const {
    if (space.shape == Shape::rectangle || space.shape == Shape::pillared) {
        return interior.area.contains(point);
    }

    // A ray from a point inside crosses the outline an odd number of times. The posts on the
    // outline come first, in order.
    bool is_inside = false;
    const std::size_t count = space.walls.size();
    for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
        const glm::vec2 a = space.posts[before].position - point;
        const glm::vec2 b = space.posts[i].position - point;
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

RoomGeometry measure_room(const Space& space, const PlacedWalls& placed_walls,
                          std::span<const Placed> pieces, const Kit& kit, int prop_roll) {
    const Interior& interior = space.interior.value();
    const Footprints none(interior.area);
    RoomGeometry geometry{space, interior, placed_walls, {},
                          none,  none,     none,         rerolled(space.id, prop_roll)};

    for (const Placed& placed : pieces) {
        const Instance& instance = placed.instance;
        const Piece& piece = kit.pieces[instance.piece];
        geometry.structure.add(instance.place(piece.bounds));
        if (piece.role == Role::doorway) {
            geometry.reserved.add(floor_before(instance, piece, doorway_clearance_m));
        } else if (piece.wall().keep_clear) {
            geometry.reserved.add(floor_before(instance, piece, niche_clearance_m));
        } else if (piece.role == Role::wall && placed.use == Use::none) {
            geometry.faces.push_back(face_of(instance, kit));
        }
    }
    for (const PlacedWalls::Opening& opening : placed_walls.openings) {
        geometry.reserved.add(apron_of(opening));
    }
    for (const Rect& line : interior.lanes) {
        geometry.lanes.add(lane_floor(line));
    }
    return geometry;
}

}  // namespace undercroft
