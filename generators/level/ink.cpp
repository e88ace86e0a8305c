#include "generators/level/ink.h"

#include <algorithm>
#include <cmath>

#include "engine/core/heading.h"
#include "engine/core/quad.h"

namespace undercroft {

Polyline rectangle(const Rect& area) {
    return {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
}

Polyline circle(glm::vec2 centre, float radius, int sides) {
    Polyline points;
    for (int i = 0; i < sides; ++i) {
        points.push_back(centre + radius * Heading::from_yaw(-360.0F * static_cast<float>(i) /
                                                             static_cast<float>(sides))
                                               .forward());
    }
    return points;
}

/// Andrew's monotone chain: the lower side from left to right, and then the upper side back.
Polyline convex_hull(Polyline points) {
    std::sort(points.begin(), points.end(),
              [](glm::vec2 a, glm::vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    Polyline hull;
    for (int side = 0; side < 2 && !points.empty(); ++side) {
        const std::size_t before = hull.size();
        for (const glm::vec2 point : points) {
            while (hull.size() >= before + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 1e-4F) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

Polyline bar(glm::vec2 from, glm::vec2 to, float width) {
    const glm::vec2 way = (to - from) / std::max(glm::distance(from, to), 1e-6F);
    const glm::vec2 aside = glm::vec2(way.y, -way.x) * (width / 2);
    return {from + aside, to + aside, to - aside, from - aside};
}

std::vector<Polyline> grid_lines(const Rect& area, float pitch, glm::vec2 origin) {
    std::vector<Polyline> lines;
    for (int axis = 0; axis < 2; ++axis) {
        for (auto i = static_cast<int>(std::ceil((area.min[axis] - origin[axis]) / pitch));
             origin[axis] + static_cast<float>(i) * pitch <= area.max[axis]; ++i) {
            Polyline& line = lines.emplace_back(Polyline{area.min, area.max});
            line[0][axis] = line[1][axis] = origin[axis] + static_cast<float>(i) * pitch;
        }
    }
    return lines;
}

float signed_area(const Polyline& outline) {
    float sum = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        sum += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return sum;
}

}  // namespace undercroft
