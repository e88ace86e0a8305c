#include "engine/core/oriented_box.h"

#include <algorithm>
#include <cmath>

namespace undercroft {

OrientedBox OrientedBox::from_bounds(const Bounds& bounds) {
    return {
        on_plan(bounds.centre()), on_plan(bounds.size()) * 0.5F, {}, bounds.min.y, bounds.max.y};
}

float OrientedBox::distance_to(glm::vec2 point) const {
    const glm::vec2 beyond = glm::abs(heading.turn_back(point - centre)) - half_size;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

glm::vec2 OrientedBox::outward_at(glm::vec2 point) const {
    const glm::vec2 local = heading.turn_back(point - centre);
    const glm::vec2 beyond = glm::abs(local) - half_size;

    glm::vec2 outward = beyond.x > beyond.y ? glm::vec2(1, 0) : glm::vec2(0, 1);
    if (beyond.x > 0 && beyond.y > 0) {
        outward = glm::normalize(beyond);
    }
    return heading.turn(
        glm::vec2(std::copysign(outward.x, local.x), std::copysign(outward.y, local.y)));
}

std::array<glm::vec2, 4> OrientedBox::corners() const {
    const glm::vec2 x = heading.across() * half_size.x;
    const glm::vec2 z = heading.forward() * half_size.y;
    return {centre - x - z, centre + x - z, centre + x + z, centre - x + z};
}

OrientedBox OrientedBox::moved(glm::vec3 offset) const {
    return {centre + on_plan(offset), half_size, heading, bottom + offset.y, top + offset.y, fall};
}

bool footprints_overlap(const OrientedBox& a, const OrientedBox& b) {
    const std::array axes{a.heading.across(), a.heading.forward(), b.heading.across(),
                          b.heading.forward()};
    return std::none_of(axes.begin(), axes.end(), [&](glm::vec2 axis) {
        const float apart = std::abs(glm::dot(b.centre - a.centre, axis));
        return apart >= a.reach_along(axis) + b.reach_along(axis);
    });
}

}  // namespace undercroft
