#include "generators/level/refit.h"

namespace undercroft {
namespace {

glm::bvec3 stretched_axes(Role role) {
    switch (role) {
        case Role::wall:
        case Role::doorway:
        case Role::door:
            return {true, true, false};
        case Role::floor:
        case Role::ceiling:
            return {true, false, true};
        case Role::pillar:
            return {false, true, false};
        default:
            return glm::bvec3(role == Role::stairs);
    }
}

}  // namespace

glm::vec3 anchor_of(const Piece& piece) {
    if (piece.module || is_wild(piece.role)) {
        return glm::vec3(0);
    }
    const glm::vec3 middle = piece.bounds.centre();
    const bool is_wall = piece.role == Role::wall || piece.role == Role::doorway;
    return {middle.x,
            piece.role == Role::floor     ? piece.floor().surface
            : piece.role == Role::ceiling ? piece.bounds.max.y
                                          : piece.bounds.min.y,
            is_wall ? piece.wall().centre_line : middle.z};
}

Instance refitted(Instance instance, PieceIndex piece, const Kit& kit) {
    if (piece == instance.piece) {
        return instance;
    }
    const glm::vec3 anchor = anchor_of(instance, kit);
    const glm::vec3 before = kit.pieces[instance.piece].bounds.size();
    const glm::vec3 after = kit.pieces[piece].bounds.size();
    const glm::bvec3 stretches = stretched_axes(kit.pieces[piece].role);
    for (const int axis : {0, 1, 2}) {
        if (stretches[axis] && !kit.pieces[piece].module && after[axis] > 0) {
            instance.scale[axis] *= before[axis] / after[axis];
        }
    }
    instance.piece = piece;
    instance.position += anchor - anchor_of(instance, kit);
    return instance;
}

Instance turned(Instance instance, float degrees, const Kit& kit) {
    if (degrees == 0) {
        return instance;
    }
    if (instance.bend) {
        Quad corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
        for (glm::vec2& corner : corners) {
            corner = Heading::from_yaw(degrees).turn(instance.bend.place(corner));
        }
        instance.bend = Bend(corners);
        return instance;
    }
    const glm::vec3 anchor = anchor_of(instance, kit);
    instance.yaw = wrap_degrees(instance.yaw + degrees);
    instance.position += anchor - anchor_of(instance, kit);
    return instance;
}

}  // namespace undercroft
