#pragma once

#include <algorithm>

#include "engine/core/grid.h"
#include "engine/core/quad.h"

namespace undercroft {

/// Calls `visit(pixel, depth, shares)` for each pixel of `area` whose sample a triangle covers,
/// whichever way it turns. The corners are in pixels, with their depths as z. Each pixel's sample
/// is `within_pixel` from its corner. `shares` are the barycentric weights of `b` and `c`.
template <typename Visit>
void rasterise(glm::vec3 a, glm::vec3 b, glm::vec3 c, const GridRect& area, glm::vec2 within_pixel,
               Visit visit) {
    constexpr float edge_tolerance = 1e-4F;  // So that no sample slips between two neighbours.
    const float twice_area = cross(glm::vec2(b - a), glm::vec2(c - a));
    if (std::abs(twice_area) < 1e-6F) {
        return;
    }
    const GridPoint first(glm::ceil(glm::vec2(glm::min(a, glm::min(b, c))) - within_pixel));
    const GridPoint last(glm::floor(glm::vec2(glm::max(a, glm::max(b, c))) - within_pixel));
    for (const GridPoint pixel : GridRect{first, last + 1}.clipped(area)) {
        const glm::vec2 point = glm::vec2(pixel) + within_pixel - glm::vec2(a);
        const glm::vec2 shares(cross(point, c - a) / twice_area, cross(b - a, point) / twice_area);
        if (std::min({shares.x, shares.y, 1 - shares.x - shares.y}) >= -edge_tolerance) {
            visit(pixel, a.z + (b.z - a.z) * shares.x + (c.z - a.z) * shares.y, shares);
        }
    }
}

}  // namespace undercroft
