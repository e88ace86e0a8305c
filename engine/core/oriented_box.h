#pragma once

#include <array>

#include "engine/core/bounds.h"
#include "engine/core/heading.h"
#include "engine/core/quad.h"

namespace undercroft {

/// An upright box that may be turned about the vertical axis: a footprint and a range of heights.
struct OrientedBox {
    glm::vec2 centre{};
    glm::vec2 half_size{};
    Heading heading;
    float bottom = 0;
    float top = 0;
    float fall = 0;  ///< For a ramp: how much lower its top is at the front than at the back.

    /// These make the footprint any convex quad. The corner whose signs are (x, z) is moved by
    /// (z * shear, 0) + x * z * twist, before it is turned.
    float shear = 0;
    glm::vec2 twist{};

    static OrientedBox from_bounds(const Bounds& bounds);
    static OrientedBox from_quad(const Quad& footprint, float bottom, float top);

    [[nodiscard]] bool is_bent() const { return shear != 0 || twist != glm::vec2(0); }

    /// Half the length of the footprint's shadow on a unit `axis`, if it is not bent.
    [[nodiscard]] float reach_along(glm::vec2 axis) const {
        return glm::dot(glm::abs(heading.turn_back(axis)), half_size);
    }

    /// How far `point` is outside the footprint; negative inside.
    [[nodiscard]] float distance_to(glm::vec2 point) const;

    /// The direction in which `distance_to` grows fastest: the way out.
    [[nodiscard]] glm::vec2 outward_at(glm::vec2 point) const;

    /// The footprint's corners, in order round it.
    [[nodiscard]] Quad corners() const;

    [[nodiscard]] Bounds bounds() const {
        if (is_bent()) {
            return bent_bounds();
        }
        const glm::vec2 reach =
            glm::abs(heading.across()) * half_size.x + glm::abs(heading.forward()) * half_size.y;
        return {at_height(centre - reach, bottom), at_height(centre + reach, top)};
    }
    [[nodiscard]] OrientedBox moved(glm::vec3 offset) const;

    bool operator==(const OrientedBox&) const = default;

private:
    [[nodiscard]] Bounds bent_bounds() const;
};

/// The separating-axis test: two rectangles are apart exactly when their shadows on one of their
/// four edge directions are. Footprints that only touch do not overlap. Heights play no part,
/// and neither may be bent.
bool footprints_overlap(const OrientedBox& a, const OrientedBox& b);

/// The top of a box over one of its corners: a ramp's is lower at the front.
glm::vec3 top_at(const OrientedBox& box, glm::vec2 corner);

}  // namespace undercroft
