#pragma once

#include <array>
#include <vector>

#include "engine/core/bounds.h"

namespace undercroft {

/// What hills hide from an eye that is above the ground: for each thin wedge of the plan, and each
/// ring round the eye, the slope under which every line has met the land before that ring.
class HorizonCuller {
public:
    /// Starts afresh, with nothing hidden.
    void look_from(glm::vec3 eye);

    /// Notes that the land is at least that high all over an area.
    void add(const Rect& area, float height);

    /// Call it after the last `add`, and before `hides`.
    void finish();

    /// True only if every line from the eye to the box goes under the land.
    [[nodiscard]] bool hides(const Bounds& box) const;

private:
    static constexpr int wedge_count = 1024;

    /// Distances are |x| + |z|, and slopes are heights over those.
    static constexpr float ring_m = 32;
    static constexpr std::size_t ring_count = 64;

    glm::vec3 eye_{};
    std::vector<std::array<float, wedge_count>> rings_;
};

}  // namespace undercroft
