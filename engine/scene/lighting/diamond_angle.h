#pragma once

#include <utility>

#include "engine/core/bounds.h"
#include "engine/core/quad.h"

namespace undercroft {

/// How far a point is from the origin, by the measure that makes a circle a diamond.
inline float diamond_length(glm::vec2 point) {
    return std::abs(point.x) + std::abs(point.y);
}

/// Directions on the plan, spaced evenly round the diamond |x| + |z| = 1: from +X, round through
/// +Z. They need no trigonometry, and a straight wall's inverse distance is linear in them.
template <int Count>
struct DiamondAngle {
    /// `index` may be past the last.
    static glm::vec2 direction_of(int index) {
        const float quarters = static_cast<float>(index % Count) * 4 / Count;
        const float x = quarters <= 2 ? 1 - quarters : quarters - 3;
        return {x, (1 - std::abs(x)) * (quarters <= 2 ? 1.0F : -1.0F)};
    }

    /// The reverse, from 0 to `Count`.
    static float index_of(glm::vec2 way) {
        const float x = way.x / diamond_length(way);
        return (way.y >= 0 ? 1 - x : 3 + x) * Count / 4;
    }

    /// The first and the last directions that meet an area, which must not hold the origin. The
    /// last is never the lesser, and so may be past `Count`.
    static std::pair<int, int> span_of(const Rect& area) {
        glm::vec2 right = area.min;
        glm::vec2 left = area.min;
        for (const glm::vec2 corner :
             {area.max, glm::vec2(area.min.x, area.max.y), glm::vec2(area.max.x, area.min.y)}) {
            right = cross(corner, right) > 0 ? corner : right;
            left = cross(left, corner) > 0 ? corner : left;
        }
        const auto first = static_cast<int>(index_of(right));
        const auto last = static_cast<int>(index_of(left));
        return {first, last < first ? last + Count : last};
    }
};

}  // namespace undercroft
