#pragma once

#include "generators/level/generator.h"
#include "generators/levels/dungeon/parameters.h"

namespace undercroft {

/// The plan alone. The timeline may be null. Throws `InputError` beyond the size limit. If `pinned`
/// rooms are in the way, it throws `DoesNotFit`, and another seed may do.
IndoorPlan plan_dungeon(const DungeonParameters& parameters, Seed seed, Notices& notices,
                        Timeline* timeline = nullptr, std::span<const Room> pinned = {});

/// Rooms and corridors on up to eight floors, with locks, keys and secrets, that can always be
/// finished.
std::shared_ptr<const Level> generate_dungeon(const DungeonParameters& parameters, Seed seed,
                                              const std::shared_ptr<const Kit>& kit);

Generator dungeon_generator();

}  // namespace undercroft
