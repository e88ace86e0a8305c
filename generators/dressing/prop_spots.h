#pragma once

#include "generators/dressing/survey.h"

namespace undercroft {

/// Where a prop might stand: the middle of its footprint, and its turn.
struct Spot {
    glm::vec2 centre{};
    float yaw = 0;
};

/// A rule with its piece looked up.
struct Prop {
    const PropRule& rule;
    PieceIndex index;
    const Piece& piece;

    /// Throws `std::bad_optional_access` unless the rule has passed `check_style`.
    static Prop from(const PropRule& rule, const Kit& kit);

    [[nodiscard]] OrientedBox footprint(const Spot& spot) const;
    [[nodiscard]] Instance instance(Seed id, const Spot& spot) const;
};

/// Turns `anywhere` into wall (50%), corner (25%) or middle (25%), and leaves the others be.
Placement settle_placement(Placement placement, Random& random);

/// With its back to the face, `along` metres from its middle, after rotation and offset.
Spot spot_at_wall(const Prop& prop, const Survey::Face& face, float along, Random& random);

/// A candidate for a settled placement, after rotation and offset; the caller tests whether it is
/// free. `boldness`, from 0 to 1, says how far to stray from the ideal as attempts fail.
std::optional<Spot> propose_spot(const Prop& prop, Placement placement, const Survey& survey,
                                 float boldness, Random& random);

}  // namespace undercroft
