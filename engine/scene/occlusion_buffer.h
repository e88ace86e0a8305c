#pragma once

#include <array>
#include <span>

#include "engine/scene/scene.h"

namespace undercroft {

/// An upright rectangle in a piece that cannot be seen through from either side.
struct Occluder {
    Rect area;  ///< In x and y.
    float z = 0;

    /// Whether it runs to the piece's left and right ends, where the next piece takes over.
    std::array<bool, 2> meets_next{};
};

/// What the walls round an eye hide: for each thin wedge of the plan, the nearest occluder that
/// fills it.
class OcclusionBuffer {
public:
    /// Starts afresh, with nothing hidden.
    void look_from(glm::vec3 eye);

    /// `offset` is that of the instance's chunk. `depth_m` is how far behind its occluders a piece
    /// may still be seen into.
    void add(const Instance& instance, std::span<const Occluder> occluders, glm::vec3 offset,
             float depth_m);

    /// True only if every line from the eye to the box passes through an occluder.
    [[nodiscard]] bool hides(const Bounds& box) const;

private:
    static constexpr int wedge_count = 2048;

    /// Distances are |x| + |z|, and slopes are heights over those.
    struct Wedge {
        float hidden_from_m = std::numeric_limits<float>::max();
        float least_slope = 0;
        float greatest_slope = 0;
    };

    glm::vec3 eye_{};
    std::array<Wedge, wedge_count> wedges_{};
};

}  // namespace undercroft
