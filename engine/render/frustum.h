#pragma once

#include <glm/mat4x4.hpp>

#include <array>

#include "engine/core/bounds.h"
#include "engine/core/float4.h"

namespace undercroft {

/// The six planes of a view, read off its clip matrix.
class Frustum {
public:
    explicit Frustum(const glm::mat4& clip) {
        for (int plane = 0; plane < 6; ++plane) {
            Planes& four = planes_.at(plane / 4);
            for (int part = 0; part < 4; ++part) {
                const float across = clip[part][plane / 2];
                const float value = clip[part][3] + (plane % 2 == 0 ? across : -across);
                four.parts.at(part)[plane % 4] = value;
                four.sizes.at(part)[plane % 4] = std::abs(value);
            }
        }
    }

    /// False only if the box is wholly outside one plane, so nothing visible is ever refused.
    [[nodiscard]] bool may_see(glm::vec3 centre, glm::vec3 half_size) const {
        const auto is_outside = [&](const Planes& four) {
            return dot(four.parts, centre) + dot(four.sizes, half_size) + four.parts[3] < 0;
        };
        return !any_of(is_outside(planes_[0]) | is_outside(planes_[1]));
    }

    [[nodiscard]] bool may_see(const Bounds& box) const {
        return may_see(box.centre(), box.size() / 2.0F);
    }

    /// Whether all of the box is in view.
    [[nodiscard]] bool holds(const Bounds& box) const {
        return may_see(box.centre(), -box.size() / 2.0F);
    }

private:
    /// The x, y, z and w of four planes, and the same without their signs.
    struct Planes {
        std::array<Float4, 4> parts;
        std::array<Float4, 4> sizes;
    };

    static Float4 dot(const std::array<Float4, 4>& normals, glm::vec3 with) {
        return normals[0] * with.x + normals[1] * with.y + normals[2] * with.z;
    }

    std::array<Planes, 2> planes_{};  ///< The last two are zero, and refuse nothing.
};

}  // namespace undercroft
