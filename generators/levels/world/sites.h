#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/heading.h"
#include "engine/core/random.h"

namespace undercroft {

/// A place in the open world that is worth going to.
struct Site {
    enum class Kind { town, harbour, maze, ruin, entrance };
    static constexpr std::array<const char*, 5> kind_names{"town", "harbour", "maze", "ruin",
                                                           "entrance"};

    Seed id;
    Kind kind = Kind::ruin;
    glm::dvec2 centre{};  ///< In whole metres.
    float height = 0;     ///< Of its floors and streets.
    float radius = 0;     ///< Its buildings are within this, and the land there is level.
    float yaw = 0;        ///< The way that its door faces, or its harbour.
    std::string name;

    [[nodiscard]] bool is_town() const { return kind == Kind::town || kind == Kind::harbour; }
    [[nodiscard]] glm::vec2 facing() const { return Heading::from_yaw(yaw).forward(); }

    /// Where a point that is measured from its centre is, on its floor.
    [[nodiscard]] glm::dvec3 in_world(glm::vec2 point) const {
        return wide_at_height(centre + glm::dvec2(point), height);
    }

    bool operator==(const Site&) const = default;
};

/// A way from one site to another. Its first and last stretches run in to their doors or streets.
struct Road {
    static constexpr float half_width_m = 1.8F;

    struct Point {
        glm::vec3 position{};    ///< From `origin`.
        bool is_bridge = false;  ///< From here to the next.

        bool operator==(const Point&) const = default;
    };

    Seed from;
    Seed to;
    glm::dvec2 origin{};
    std::vector<Point> points;  ///< None if there is no way.

    [[nodiscard]] glm::dvec3 in_world(std::size_t point) const {
        return wide_at_height(origin, 0) + glm::dvec3(points[point].position);
    }

    bool operator==(const Road&) const = default;
};

}  // namespace undercroft
