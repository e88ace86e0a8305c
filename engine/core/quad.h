#pragma once

#include <array>

#include "engine/core/vectors.h"

namespace undercroft {

/// Four corners on the plan, in the order of a square's (-x, -z), (+x, -z), (+x, +z) and (-x, +z).
using Quad = std::array<glm::vec2, 4>;

/// Positive if `b` is turned from `a` the way that +Z is from +X.
inline float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline glm::vec2 middle_of(const Quad& quad) {
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4.0F;
}

/// The same quad, starting from another corner.
template <typename Corner>
std::array<Corner, 4> starting_at(const std::array<Corner, 4>& quad, std::size_t first) {
    return {quad[first % 4], quad[(first + 1) % 4], quad[(first + 2) % 4], quad[(first + 3) % 4]};
}

/// The part that is nearest to its first corner.
inline Quad first_quarter_of(const Quad& quad) {
    return {quad[0], (quad[0] + quad[1]) / 2.0F, middle_of(quad), (quad[0] + quad[3]) / 2.0F};
}

}  // namespace undercroft
