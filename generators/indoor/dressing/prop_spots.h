#pragma once

#include "generators/indoor/dressing/placer.h"

namespace undercroft {

/// A rule with its piece looked up.
struct Prop : Item {
    const PropRule& rule;

    /// Throws `std::bad_optional_access` unless the rule comes from `fit_style`.
    static Prop from(const PropRule& rule, const Kit& kit);
};

/// Turns `anywhere` into wall (50%), corner (25%) or middle (25%), and leaves the others be.
Placement settle_placement(Placement placement, Random& random);

/// A candidate for a settled placement, after rotation and offset; the caller tests whether it is
/// free. `boldness`, from 0 to 1, says how far to stray from the ideal as attempts fail.
std::optional<Spot> propose_spot(const Prop& prop, Placement placement,
                                 const RoomGeometry& geometry, float boldness, Random& random);

}  // namespace undercroft
