#pragma once

#include <glm/mat4x4.hpp>

#include <array>

#include "engine/core/bounds.h"

namespace undercroft {

/// The six planes of a view, read off its clip matrix.
class Frustum {
public:
    explicit Frustum(const glm::mat4& clip) {
        const auto row = [&](int i) {
            return glm::vec4(clip[0][i], clip[1][i], clip[2][i], clip[3][i]);
        };
        for (int axis = 0; axis < 3; ++axis) {
            planes_[2 * axis] = row(3) + row(axis);
            planes_[2 * axis + 1] = row(3) - row(axis);
        }
    }

    /// False only if the box is wholly outside one plane, so nothing visible is ever refused.
    [[nodiscard]] bool may_see(glm::vec3 centre, glm::vec3 half_size) const {
        for (const glm::vec4& plane : planes_) {
            const glm::vec3 normal(plane);
            if (glm::dot(normal, centre) + glm::dot(glm::abs(normal), half_size) + plane.w < 0) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool may_see(const Bounds& box) const {
        return may_see(box.centre(), box.size() / 2.0F);
    }

    /// Whether all of the box is in view.
    [[nodiscard]] bool holds(const Bounds& box) const {
        return may_see(box.centre(), -box.size() / 2.0F);
    }

private:
    std::array<glm::vec4, 6> planes_{};
};

}  // namespace undercroft
