#pragma once

// The plane's lattice of equilateral triangles, and the hexagons that it is cut into.
//
// A lattice point (a, b) counts twelfths of a triangle's side, along +X and at 60 degrees to that.
// Twelfths keep every midpoint and centroid whole.

#include <cstdint>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"

namespace undercroft {

using WidePoint = glm::vec<2, std::int64_t>;

constexpr int lattice_step = 12;

/// Positions on the plan are whole numbers of these, so that they round alike in any frame.
constexpr int ticks_a_metre = 4096;

constexpr float triangle_side_m = 10.5F;
constexpr float triangle_height_m = 9.09375F;

/// In ticks. `Point` is a `GridPoint` or a `WidePoint`.
template <typename Point>
Point position_of(Point lattice) {
    constexpr int half_twelfth = static_cast<int>(triangle_side_m * ticks_a_metre) / 24;
    constexpr int row = static_cast<int>(triangle_height_m * ticks_a_metre) / 12;
    return {(2 * lattice.x + lattice.y) * half_twelfth, lattice.y * row};
}

inline WidePoint ticks_of(ChunkCoord chunk) {
    return WidePoint(chunk.x, chunk.z) * static_cast<std::int64_t>(chunk_size_m * ticks_a_metre);
}

inline WidePoint floor_divide(WidePoint point, std::int64_t divisor) {
    return {floor_divide(point.x, divisor), floor_divide(point.y, divisor)};
}

/// The side of the hexagon round the origin that a point lies on.
inline int hexagon_radius(GridPoint point) {
    return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.x + point.y)});
}

/// The centres of the hexagons, of `rings` triangles a side, that tile the plane and meet an area,
/// with a few that only come near it. The area is in ticks.
std::vector<WidePoint> hexagons_over(WidePoint least, WidePoint greatest, int rings);

}  // namespace undercroft
