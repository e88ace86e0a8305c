#include "engine/models/triangulate.h"

#include <algorithm>
#include <numeric>

namespace undercroft {
namespace {

/// Positive when a, b, c turn counter-clockwise.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The polygon as seen from its front, along the axis nearest to its normal.
std::vector<glm::dvec2> flatten(std::span<const glm::vec3> corners) {
    const glm::dvec3 normal = polygon_normal(corners);
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    const double mirror = normal[axis] < 0 ? -1 : 1;

    std::vector<glm::dvec2> flat;
    flat.reserve(corners.size());
    for (const glm::vec3 corner : corners) {
        flat.emplace_back(corner[(axis + 1) % 3] * mirror, corner[(axis + 2) % 3]);
    }
    return flat;
}

/// An ear is a convex corner whose triangle holds no other corner.
bool is_ear(const std::vector<glm::dvec2>& points, const std::vector<std::size_t>& ring,
            const std::array<std::size_t, 3>& triangle) {
    const glm::dvec2 a = points[triangle[0]];
    const glm::dvec2 b = points[triangle[1]];
    const glm::dvec2 c = points[triangle[2]];
    return turn(a, b, c) > 0 && std::none_of(ring.begin(), ring.end(), [&](std::size_t other) {
               const glm::dvec2 p = points[other];
               return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                      turn(c, a, p) >= 0;
           });
}

}  // namespace

glm::dvec3 polygon_normal(std::span<const glm::vec3> corners) {
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const glm::dvec3 first = corners[0];
        normal += glm::cross(glm::dvec3(corners[i - 1]) - first, glm::dvec3(corners[i]) - first);
    }
    return normal;
}

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const glm::vec3> corners) {
    if (corners.size() == 3) {
        return {{0, 1, 2}};
    }

    const std::vector<glm::dvec2> points = flatten(corners);
    std::vector<std::size_t> ring(points.size());
    std::iota(ring.begin(), ring.end(), 0);

    std::vector<std::array<std::size_t, 3>> triangles;
    std::size_t at = 1;
    for (std::size_t misses = 0; ring.size() >= 3;) {
        const std::size_t count = ring.size();
        at %= count;
        const std::array triangle{ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]};

        // A flat or self-crossing polygon may have no ear. After a full lap, cut anyway.
        if (misses == count || is_ear(points, ring, triangle)) {
            triangles.push_back(triangle);
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
            misses = 0;
        } else {
            ++at;
            ++misses;
        }
    }
    return triangles;
}

}  // namespace undercroft
