#pragma once

#include "engine/scene/scene.h"
#include "generators/kit/placing.h"

namespace undercroft {

/// The point of a piece that stays put when it is turned, or swapped for another: the middle of its
/// base, of a wall's line, or of a floor's surface, or the foot of what grows.
glm::vec3 anchor_of(const Piece& piece);

inline glm::vec3 anchor_of(const Instance& instance, const Kit& kit) {
    return instance.place(anchor_of(kit.pieces[instance.piece]));
}

/// The instance as another piece. Building pieces are stretched to fill the same span.
Instance refitted(Instance instance, PieceIndex piece, const Kit& kit);

/// Turned about its anchor. 90 turns +Z to +X.
Instance turned(Instance instance, float degrees, const Kit& kit);

/// Whether one can be swapped for the other.
inline bool are_variants(const Piece& a, const Piece& b) {
    return a.role == b.role && a.module == b.module;
}

}  // namespace undercroft
