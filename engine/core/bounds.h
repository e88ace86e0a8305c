#pragma once

#include <limits>

#include "engine/core/vectors.h"

namespace undercroft {

/// An axis-aligned box in two or three dimensions. It starts empty.
template <typename Vector>
struct AlignedBox {
    using Scalar = typename Vector::value_type;

    Vector min = Vector(std::numeric_limits<float>::max());
    Vector max = Vector(std::numeric_limits<float>::lowest());

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vector size() const { return max - min; }
    [[nodiscard]] Vector centre() const { return (min + max) * Scalar{0.5}; }

    [[nodiscard]] AlignedBox moved(Vector offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] AlignedBox grown(Scalar margin) const { return {min - margin, max + margin}; }

    /// The point of the box that is nearest to `point`.
    [[nodiscard]] Vector nearest(Vector point) const { return glm::clamp(point, min, max); }
    [[nodiscard]] bool contains(Vector point) const { return nearest(point) == point; }

    /// How far the box reaches from `point`, along each axis.
    [[nodiscard]] Vector reach_from(Vector point) const {
        return glm::max(point - min, max - point);
    }

    /// True also when the two only touch.
    [[nodiscard]] bool meets(const AlignedBox& other) const {
        const Vector low = glm::max(min, other.min);
        return glm::min(low, glm::min(max, other.max)) == low;
    }

    void include(Vector point) { include(AlignedBox{point, point}); }
    void include(const AlignedBox& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool operator==(const AlignedBox&) const = default;
};

using Bounds = AlignedBox<glm::vec3>;
using Rect = AlignedBox<glm::vec2>;
using WideRect = AlignedBox<glm::dvec2>;  ///< Anywhere in an endless level.

inline Rect on_plan(const Bounds& bounds) {
    return {on_plan(bounds.min), on_plan(bounds.max)};
}

/// The middle of its underside.
inline glm::vec3 base_of(const Bounds& bounds) {
    return at_height(on_plan(bounds.centre()), bounds.min.y);
}

}  // namespace undercroft
