#pragma once

#include <array>

#include "engine/core/bounds.h"
#include "engine/core/heading.h"

namespace undercroft {

/// An upright box that may be turned about the vertical axis: a footprint and a range of heights.
struct OrientedBox {
    glm::vec2 centre{};
    glm::vec2 half_size{};
    Heading heading;
    float bottom = 0;
    float top = 0;
    float fall = 0;  ///< For a ramp: how much lower its top is at the front than at the back.

    static OrientedBox from_bounds(const Bounds& bounds);

    /// Half the length of the footprint's shadow on a unit `axis`.
    [[nodiscard]] float reach_along(glm::vec2 axis) const {
        return glm::dot(glm::abs(heading.turn_back(axis)), half_size);
    }

    /// How far `point` is outside the footprint; negative inside.
    [[nodiscard]] float distance_to(glm::vec2 point) const;

    /// The direction in which `distance_to` grows fastest: the way out.
    [[nodiscard]] glm::vec2 outward_at(glm::vec2 point) const;

    /// The footprint's corners, in order round it.
    [[nodiscard]] std::array<glm::vec2, 4> corners() const;

    [[nodiscard]] Bounds bounds() const {
        const glm::vec2 reach =
            glm::abs(heading.across()) * half_size.x + glm::abs(heading.forward()) * half_size.y;
        return {at_height(centre - reach, bottom), at_height(centre + reach, top)};
    }
    [[nodiscard]] OrientedBox moved(glm::vec3 offset) const;

    bool operator==(const OrientedBox&) const = default;
};

/// The separating-axis test: two rectangles are apart exactly when their shadows on one of their
/// four edge directions are. Footprints that only touch do not overlap. Heights play no part.
bool footprints_overlap(const OrientedBox& a, const OrientedBox& b);

}  // namespace undercroft
