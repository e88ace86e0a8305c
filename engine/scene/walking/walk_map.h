#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/grid.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// Where the walker's body can stand around a point, on that point's storey, sampled from the
/// colliders alone. It knows nothing of how the level was planned. Sample (0, 0) is at the point.
class WalkMap {
public:
    static constexpr float spacing_m = 0.25F;

    /// A sample is free if it has ground under it, and `margin_m` to spare round the body.
    WalkMap(const Chunks& chunks, glm::dvec3 feet, float reach_m, float margin_m);

    [[nodiscard]] bool is_free(GridPoint sample) const { return free_.value_or(sample, 0) != 0; }
    [[nodiscard]] glm::dvec3 position(GridPoint sample) const;

    [[nodiscard]] std::optional<GridPoint> nearest_free() const;

    /// Waypoints from the nearest free sample to the reachable one that is furthest along
    /// `direction`. The way from each to the next is straight and free.
    [[nodiscard]] std::vector<glm::dvec3> route_along(glm::vec2 direction) const;

private:
    void mark(const OrientedBox& box, float margin_m, std::uint8_t value);
    [[nodiscard]] bool is_free_between(GridPoint from, GridPoint to) const;

    glm::dvec3 origin_;
    Grid<std::uint8_t> free_;
};

/// `feet`, if the walker can stand there, or else the nearest such place on the ground floor.
std::optional<glm::dvec3> nearest_standing_place(const Chunks& chunks, glm::dvec3 feet);

}  // namespace undercroft
