#pragma once

#include "engine/core/error.h"
#include "generators/indoor/dressing/placer.h"

namespace undercroft {

/// Places props in a measured room by the rules, whose pieces the kit must have.
///
/// Each rule draws a count between its minimum and maximum, both multiplied by `density`. All the
/// minimums are placed first; each item beyond them then appears with its rule's probability. An
/// item that finds no place in a bounded number of attempts is left out, with a notice if it was
/// part of a minimum.
void apply_prop_rules(const RoomGeometry& geometry, std::span<const PropRule> rules, float density,
                      const Kit& kit, Placer& placer, Notices& notices);

}  // namespace undercroft
