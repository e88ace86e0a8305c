#include "engine/core/oriented_box.h"

#include <algorithm>
#include <cmath>

namespace undercroft {
namespace {

struct WayOut {
    float distance = std::numeric_limits<float>::lowest();
    glm::vec2 direction{};
};

/// From inside, through the nearest edge; from outside, away from the nearest point.
WayOut way_out_of(const Quad& quad, glm::vec2 point) {
    WayOut through_edge;
    glm::vec2 nearest(std::numeric_limits<float>::max(), 0);
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const glm::vec2 edge = quad[(i + 1) % 4] - quad[i];
        const glm::vec2 offset = point - quad[i];
        const glm::vec2 normal = glm::normalize(glm::vec2(edge.y, -edge.x));
        if (const float beyond = glm::dot(offset, normal); beyond > through_edge.distance) {
            through_edge = {beyond, normal};
        }
        const glm::vec2 gap =
            offset - edge * glm::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        nearest = glm::dot(gap, gap) < glm::dot(nearest, nearest) ? gap : nearest;
    }
    constexpr float touching_m = 1e-4F;
    return through_edge.distance < touching_m
               ? through_edge
               : WayOut{glm::length(nearest), glm::normalize(nearest)};
}

}  // namespace

OrientedBox OrientedBox::from_bounds(const Bounds& bounds) {
    return {
        on_plan(bounds.centre()), on_plan(bounds.size()) * 0.5F, {}, bounds.min.y, bounds.max.y};
}

OrientedBox OrientedBox::from_quad(const Quad& footprint, float bottom, float top) {
    const auto& [a, b, c, d] = footprint;
    const glm::vec2 along_x = (b - a + c - d) / 4.0F;
    const glm::vec2 across = glm::normalize(along_x);
    const Heading heading{-across.y, across.x};
    const glm::vec2 along_z = heading.turn_back((d - a + c - b) / 4.0F);
    return {middle_of(footprint),
            {glm::length(along_x), along_z.y},
            heading,
            bottom,
            top,
            0,
            along_z.x,
            heading.turn_back((a - b + c - d) / 4.0F)};
}

float OrientedBox::distance_to(glm::vec2 point) const {
    if (is_bent()) {
        return way_out_of(corners(), point).distance;
    }
    const glm::vec2 beyond = glm::abs(heading.turn_back(point - centre)) - half_size;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

glm::vec2 OrientedBox::outward_at(glm::vec2 point) const {
    if (is_bent()) {
        return way_out_of(corners(), point).direction;
    }
    const glm::vec2 local = heading.turn_back(point - centre);
    const glm::vec2 beyond = glm::abs(local) - half_size;

    glm::vec2 outward = beyond.x > beyond.y ? glm::vec2(1, 0) : glm::vec2(0, 1);
    if (beyond.x > 0 && beyond.y > 0) {
        outward = glm::normalize(beyond);
    }
    return heading.turn(
        glm::vec2(std::copysign(outward.x, local.x), std::copysign(outward.y, local.y)));
}

Quad OrientedBox::corners() const {
    const glm::vec2 x = heading.across() * half_size.x;
    const glm::vec2 z = heading.turn(glm::vec2(shear, half_size.y));
    const glm::vec2 t = heading.turn(twist);
    return {centre - x - z + t, centre + x - z - t, centre + x + z + t, centre - x + z - t};
}

OrientedBox OrientedBox::moved(glm::vec3 offset) const {
    OrientedBox box = *this;
    box.centre += on_plan(offset);
    box.bottom += offset.y;
    box.top += offset.y;
    return box;
}

Bounds OrientedBox::bent_bounds() const {
    Rect area;
    for (const glm::vec2 corner : corners()) {
        area.include(corner);
    }
    return {at_height(area.min, bottom), at_height(area.max, top)};
}

bool footprints_overlap(const OrientedBox& a, const OrientedBox& b) {
    const std::array axes{a.heading.across(), a.heading.forward(), b.heading.across(),
                          b.heading.forward()};
    return std::none_of(axes.begin(), axes.end(), [&](glm::vec2 axis) {
        const float apart = std::abs(glm::dot(b.centre - a.centre, axis));
        return apart >= a.reach_along(axis) + b.reach_along(axis);
    });
}

glm::vec3 top_at(const OrientedBox& box, glm::vec2 corner) {
    const bool is_front = glm::dot(corner - box.centre, box.heading.forward()) > 0;
    return at_height(corner, is_front ? box.top - box.fall : box.top);
}

}  // namespace undercroft
