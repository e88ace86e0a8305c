#pragma once

#include "engine/core/vectors.h"

namespace undercroft {

/// Directions on the plan, spaced evenly round the diamond |x| + |z| = 1: from +X, round through
/// +Z. They need no trigonometry, and a straight wall's inverse distance is linear in them.
template <int Count>
struct Diamond {
    /// `index` may be past the last.
    static glm::vec2 direction_of(int index) {
        const float quarters = static_cast<float>(index % Count) * 4 / Count;
        const float x = quarters <= 2 ? 1 - quarters : quarters - 3;
        return {x, (1 - std::abs(x)) * (quarters <= 2 ? 1.0F : -1.0F)};
    }

    /// The reverse, from 0 to `Count`.
    static float index_of(glm::vec2 way) {
        const float x = way.x / (std::abs(way.x) + std::abs(way.y));
        return (way.y >= 0 ? 1 - x : 3 + x) * Count / 4;
    }
};

}  // namespace undercroft
