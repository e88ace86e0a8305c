#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

/// Newell's normal of a polygon: it points out of the front, and its length is twice the area.
glm::dvec3 polygon_normal(std::span<const glm::vec3> corners);

/// Cuts a polygon, convex or not, into n - 2 triangles of the same winding and total area, by
/// clipping ears. Returns indices into `corners`.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const glm::vec3> corners);

}  // namespace undercroft
