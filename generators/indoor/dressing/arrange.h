#pragma once

#include "generators/indoor/dressing/placer.h"

namespace undercroft {

/// Furnishes a room by one of the kit's themes, an arrangement at a time. One whose tags no prop
/// has is passed over, and a prop that finds its place taken is left out.
///
/// `density` scales how much stands along walls and how close clutter lies; below 1 it thins rows
/// and corners too, and at 0 nothing is placed.
void arrange_room(const RoomGeometry& geometry, const Theme& theme, float density, const Kit& kit,
                  Placer& placer);

/// The prop that an arrangement puts at one place, hung no higher than fits under `ceiling`.
Item item_for(const Arrangement& arrangement, const Variants& props, Seed id, float ceiling,
              const Kit& kit);

/// A theme's arrangements, which may be none.
std::span<const Arrangement> arrangements_of(const Kit& kit, const Theme& theme);

/// A seed that stays the same when others of a theme's arrangements are edited or removed.
Seed seed_of(const Arrangement& arrangement, std::span<const Arrangement> all, Seed seed);

}  // namespace undercroft
