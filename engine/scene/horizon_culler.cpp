#include "engine/scene/horizon_culler.h"

#include <algorithm>

#include "engine/scene/lighting/diamond_angle.h"

namespace undercroft {
namespace {

/// The least and the greatest distances of an area from the origin.
glm::vec2 distances_of(const Rect& area) {
    return {diamond_length(area.nearest({0, 0})), diamond_length(area.reach_from({0, 0}))};
}

}  // namespace

void HorizonCuller::look_from(glm::vec3 eye) {
    eye_ = eye;
    rings_.resize(ring_count);
    for (auto& ring : rings_) {
        ring.fill(std::numeric_limits<float>::lowest());
    }
}

void HorizonCuller::add(const Rect& area, float height) {
    const Rect seen = area.moved(-on_plan(eye_));
    const glm::vec2 distances = distances_of(seen);
    const std::size_t ring = static_cast<std::size_t>(distances.y / ring_m) + 1;
    if (distances.x == 0 || ring >= ring_count) {
        return;
    }

    // It fills only the wedges between those of its corners.
    const glm::vec2 slopes = (height - eye_.y) / distances;
    const auto [first, last] = DiamondAngle<wedge_count>::span_of(seen);
    for (int wedge = first + 1; wedge < last; ++wedge) {
        float& slope = rings_[ring][wedge % wedge_count];
        slope = std::max(slope, std::min(slopes.x, slopes.y));
    }
}

void HorizonCuller::finish() {
    for (std::size_t ring = 1; ring < ring_count; ++ring) {
        for (int wedge = 0; wedge < wedge_count; ++wedge) {
            rings_[ring][wedge] = std::max(rings_[ring][wedge], rings_[ring - 1][wedge]);
        }
    }
}

bool HorizonCuller::hides(const Bounds& box) const {
    const Bounds seen = box.moved(-eye_);
    const glm::vec2 distances = distances_of(on_plan(seen));
    if (distances.x < ring_m) {
        return false;
    }
    const auto& ring =
        rings_[std::min(static_cast<std::size_t>(distances.x / ring_m), ring_count - 1)];
    const glm::vec2 slopes = seen.max.y / distances;
    const auto [first, last] = DiamondAngle<wedge_count>::span_of(on_plan(seen));
    for (int wedge = first; wedge <= last; ++wedge) {
        if (ring[wedge % wedge_count] <= std::max(slopes.x, slopes.y)) {
            return false;
        }
    }
    return true;
}

}  // namespace undercroft
