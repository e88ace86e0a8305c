#pragma once

#include "generators/levels/dungeon/draft.h"

namespace undercroft {

/// A pinned room keeps its furniture because it keeps its doors: corridors may come to it only
/// where they did before. A secret door stays secret, so it leads on only if it is the only one.
/// These throw `DoesNotFit`.

/// Adds a floor's pinned rooms, and keeps the rock before their doors free. Returns how many.
int place_pinned_rooms(Draft& draft, int floor);

/// Why no dungeon with these parameters can have that pinned room. Empty if one may.
std::string fault_in_pin(const Room& room, const DungeonParameters& parameters);

/// Once the locks are chosen: gives each door that no corridor has come to a loop within its zone,
/// or else leaves it as a closet.
void finish_pinned_rooms(Draft& draft);

/// The room with all that its furnishing depends on in this plan.
Room as_pinned(const IndoorPlan& layout, Room room, Seed dressing, Rolls rolls);

}  // namespace undercroft
