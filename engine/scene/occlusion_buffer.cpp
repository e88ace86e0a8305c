#include "engine/scene/occlusion_buffer.h"

#include <utility>

#include "engine/core/quad.h"
#include "engine/scene/lighting/diamond_angle.h"

namespace undercroft {

void OcclusionBuffer::look_from(glm::vec3 eye) {
    eye_ = eye;
    wedges_.fill({});
}

void OcclusionBuffer::add(const Instance& instance, std::span<const Occluder> occluders,
                          glm::vec3 offset, float depth_m) {
    using Rays = DiamondAngle<wedge_count>;
    constexpr float edge_on = 0.01F;
    for (const Occluder& occluder : occluders) {
        const glm::vec3 low =
            instance.place(glm::vec3(occluder.area.min, occluder.z)) + offset - eye_;
        const glm::vec3 high =
            instance.place(glm::vec3(occluder.area.max, occluder.z)) + offset - eye_;
        const float area = cross(on_plan(low), on_plan(high));
        if (low.y >= 0 || high.y <= 0 || std::abs(area) < edge_on) {
            continue;
        }
        const float from = Rays::index_of(on_plan(area > 0 ? low : high));
        float to = Rays::index_of(on_plan(area > 0 ? high : low));
        to += to < from - 1 ? wedge_count : 0;

        // The wedge that a joint lies in is filled by the two pieces together.
        const auto first = static_cast<int>(from) + (occluder.meets_next[area > 0 ? 0 : 1] ? 0 : 1);
        const auto end = static_cast<int>(to) + (occluder.meets_next[area > 0 ? 1 : 0] ? 1 : 0);
        const glm::vec2 along = on_plan(high - low) / area;
        float nearness = cross(Rays::direction_of(first), along);
        for (int index = first; index < end; ++index) {
            const float next = cross(Rays::direction_of(index + 1), along);
            const float least = std::min(std::exchange(nearness, next), next);
            Wedge& wedge = wedges_[index % wedge_count];
            if (least > 0 && 1 / least + depth_m < wedge.hidden_from_m) {
                wedge = {1 / least + depth_m, low.y * least, high.y * least};
            }
        }
    }
}

bool OcclusionBuffer::hides(const Bounds& box) const {
    using Rays = DiamondAngle<wedge_count>;
    const Bounds seen = box.moved(-eye_);
    const Rect area = on_plan(seen);
    const float distance = diamond_length(area.nearest({0, 0}));
    if (distance == 0) {
        return false;
    }

    const auto [first, last] = Rays::span_of(area);

    const float least_slope = std::min(seen.min.y, 0.0F) / distance;
    const float greatest_slope = std::max(seen.max.y, 0.0F) / distance;
    for (int index = first; index <= last; ++index) {
        const Wedge& wedge = wedges_[index % wedge_count];
        if (distance < wedge.hidden_from_m || least_slope < wedge.least_slope ||
            greatest_slope > wedge.greatest_slope) {
            return false;
        }
    }
    return true;
}

}  // namespace undercroft
