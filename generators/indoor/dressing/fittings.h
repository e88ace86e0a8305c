#pragma once

#include "engine/core/error.h"
#include "generators/indoor/dressing/placer.h"

namespace undercroft {

/// Throws an `InputError` if the plan needs stairs, doors, keys or chests and the kit has none, and
/// gives a notice if it has only borrowed ones, or has a piece so large that it may block the way.
void check_fittings(const IndoorPlan& layout, const Kit& kit, Notices& notices);

/// The notices alone, for a level that can be played without any of them.
void note_fittings(const IndoorPlan& layout, const Kit& kit, Notices& notices);

/// Fills each opening that has a door with a leaf. A locked one is tinted like its key.
void hang_doors(const PlacedWalls& placed_walls, const Kit& kit, std::vector<Placed>& placed);

/// Fills the stair's two cells with as many flights as suit their length, each as steep as the
/// whole.
void build_stairs(const StairRun& run, const Kit& kit, std::vector<Placed>& placed);

/// One of the chests, which the kit must have.
Item pick_chest(Seed id, const Kit& kit);

/// A key that hovers at the height of the walker's chest.
Placed float_key(Seed id, const Interior::KeySpot& spot, const Kit& kit);

/// What marks the floor under a key, in its colour, if the kit has such a prop that is not solid.
std::optional<Placed> sigil_under(const Placed& key, const Kit& kit);

}  // namespace undercroft
