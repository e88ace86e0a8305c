#pragma once

#include <cstdint>

namespace undercroft {

/// How much of a chunk is built, from the most to the least. Each is a part of the one before, so
/// nothing moves as a viewer comes nearer.
enum class ChunkDetail {
    whole,
    surface,  ///< Without what is under the land's underside.
    middle,   ///< Nor colliders, nor what is drawn only near by.
    far,      ///< Nor lights, nor what is drawn only to the middle distance.
};

/// The rings round the viewer's chunk that have each of the first three.
constexpr int whole_rings = 1;
constexpr int surface_rings = 2;
constexpr int middle_rings = 4;

/// A viewer who is lower than this is on the way underground. A swimmer's feet are higher.
constexpr float underground_m = -4;

constexpr ChunkDetail detail_at(std::int64_t rings, bool is_underground) {
    return rings <= whole_rings && is_underground ? ChunkDetail::whole
           : rings <= surface_rings               ? ChunkDetail::surface
           : rings <= middle_rings                ? ChunkDetail::middle
                                                  : ChunkDetail::far;
}

}  // namespace undercroft
