#include "engine/scene/lighting/polar_shadow_map.h"

#include <algorithm>

#include "engine/core/quad.h"
#include "engine/scene/lighting/diamond_angle.h"

namespace undercroft {
namespace {

constexpr int directions = PolarShadowMap::directions;

/// A ray that ends on a wall along an area's edge has not got into that area.
constexpr float edge_m = 0.02F;

/// An occluder counts if it comes this near to the lamp's height, so that stacked courses have no
/// gap.
constexpr float course_gap_m = 0.05F;

using PolarRays = DiamondAngle<directions>;

/// Calls `visit(index, inverse_distance)` for each ray that crosses the line between two points,
/// until it returns true.
template <typename Visit>
bool any_crossing(glm::vec2 from, glm::vec2 to, Visit visit) {
    constexpr float edge_on = 1e-4F;
    constexpr float rounding = 1e-3F;
    const float area = cross(from, to);
    if (std::abs(area) < edge_on) {
        return false;
    }
    const float first = PolarRays::index_of(area > 0 ? from : to);
    float last = PolarRays::index_of(area > 0 ? to : from);
    last += last < first - 1 ? directions : 0;

    const glm::vec2 along = (to - from) / area;
    for (int i = static_cast<int>(first + 1 - rounding); static_cast<float>(i) <= last + rounding;
         ++i) {
        if (visit(i % directions, cross(PolarRays::direction_of(i), along))) {
            return true;
        }
    }
    return false;
}

}  // namespace

PolarShadowMap::PolarShadowMap(const Light& lamp, std::span<const ShadowGeometry::Segment> segments)
    : centre_(on_plan(lamp.position)), radius_(lamp.radius) {
    const Rect near = Rect{centre_, centre_}.grown(radius_);
    const float height = lamp.position.y;
    for (const ShadowGeometry::Segment& segment : segments) {
        if (near.meets(segment.area()) && height > segment.bottom - course_gap_m &&
            height < segment.top + course_gap_m) {
            block(segment, height);
        }
    }
}

void PolarShadowMap::block(const ShadowGeometry::Segment& segment, float lamp_height) {
    any_crossing(segment.from - centre_, segment.to - centre_, [&](int index, float nearness) {
        Ray& ray = rays_[index];
        if (segment.lintel == segment.bottom) {
            ray.wall = std::max(ray.wall, nearness);
        } else if (nearness > ray.lintel) {
            ray.lintel = nearness;
            ray.lintel_slope = (segment.lintel - lamp_height) * nearness;
        }
        return false;
    });
}

bool PolarShadowMap::reaches(const Rect& area) const {
    const float gap = glm::distance(area.nearest(centre_), centre_);
    if (gap >= radius_ || gap <= 2 * edge_m) {
        return gap < radius_;
    }

    const Rect inner = area.grown(-edge_m).moved(-centre_);
    const auto is_entered_by = [&](glm::vec2 from, glm::vec2 to) {
        return any_crossing(
            from, to, [&](int index, float nearness) { return nearness > rays_[index].wall; });
    };
    const glm::vec2 facing = inner.nearest({0, 0});
    return (facing.x != 0 && is_entered_by({facing.x, inner.min.y}, {facing.x, inner.max.y})) ||
           (facing.y != 0 && is_entered_by({inner.min.x, facing.y}, {inner.max.x, facing.y}));
}

}  // namespace undercroft
