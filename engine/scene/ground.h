#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <limits>
#include <optional>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"

namespace undercroft {

constexpr int ground_squares = 32;  ///< Along a chunk's side.
constexpr float ground_spacing_m = chunk_size_m / ground_squares;

/// The rise over the run beyond which ground is a cliff: 45 degrees.
constexpr float cliff_slope = 1;

/// The ground at one point of the plan.
struct GroundPoint {
    float height = 0;
    glm::vec2 slope{};  ///< The rise for a metre along X and along Z.

    [[nodiscard]] bool is_steeper_than(float limit) const {
        return glm::dot(slope, slope) > limit * limit;
    }
};

/// The surface through some samples, where sample (0, 0) is at the origin. Each square is two flat
/// triangles, parted from its least corner to its greatest, exactly as it is drawn. `point` is in
/// metres, on the grid.
inline GroundPoint surface_at(const Grid<float>& heights, glm::vec2 point) {
    const GridPoint square = glm::clamp(cell_holding(point, ground_spacing_m), heights.area().min,
                                        heights.area().max - 2);
    const glm::vec2 within = point / ground_spacing_m - glm::vec2(square);
    const float first = heights[square];
    const float last = heights[square + 1];
    const bool is_east = within.x > within.y;
    const float third = heights[square + (is_east ? GridPoint(1, 0) : GridPoint(0, 1))];
    const glm::vec2 rise =
        is_east ? glm::vec2(third - first, last - third) : glm::vec2(last - third, third - first);
    return {first + glm::dot(rise, within), rise / ground_spacing_m};
}

/// A stairwell that goes down through the land.
struct Shaft {
    /// The land that lies over it is no thicker than this.
    static constexpr float crust_m = 0.5F;

    Rect area;
    Rect mouth;  ///< The hole in the ground, within `area`.
    float top = 0;

    bool operator==(const Shaft&) const = default;
};

/// One chunk's land. Its samples run from the chunk's corner to the far side, which it shares with
/// its neighbours, or to the edge of a finite level.
struct Ground {
    using Bytes = glm::vec<4, std::uint8_t>;

    Grid<float> heights;
    Grid<glm::vec2> normals;  ///< The x and z of a unit vector that points up.
    Grid<Bytes> turf;         ///< The root of its linear colour, and how much leaf litter is on it.
    Grid<Bytes> bare;         ///< How much sand, rock and snow lie over that, and the light let in.
    Grid<std::uint8_t> trodden;  ///< How much of it is road. Empty where there is none.
    float sea_level = 0;

    /// Below this there is no more land, so that something else may be there.
    float underside = std::numeric_limits<float>::lowest();
    std::optional<Shaft> shaft;

    /// Whether a point is where the land neither bears a body nor keeps it out.
    [[nodiscard]] bool is_hollow_at(glm::vec3 point) const {
        return point.y < underside ||
               (shaft && (point.y < shaft->top - Shaft::crust_m ? shaft->area : shaft->mouth)
                             .contains(on_plan(point)));
    }

    [[nodiscard]] Rect area() const {
        return {{0, 0}, glm::vec2(heights.area().max - 1) * ground_spacing_m};
    }

    [[nodiscard]] Bounds bounds() const {
        const auto [low, high] =
            std::minmax_element(heights.values().begin(), heights.values().end());
        return {at_height(area().min, *low), at_height(area().max, *high)};
    }

    bool operator==(const Ground&) const = default;
};

}  // namespace undercroft
