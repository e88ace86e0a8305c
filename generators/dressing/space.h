#pragma once

#include <optional>
#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/coordinates.h"
#include "engine/core/random.h"

namespace undercroft {

/// A straight stretch of wall, by its centre line.
struct WallRun {
    Seed id;
    glm::vec2 middle{};
    float length = 0;
    float yaw = 0;  ///< It faces the floor that it encloses.

    /// Where a doorway interrupts it: from 0 at one end to 1 at the other.
    std::optional<float> doorway;

    /// The way on leads through here: if the kit has no doorway that fits, build nothing at all.
    bool must_pass = false;

    /// The floor in plain sight of it, which a light on it reaches.
    Rect outlook;
};

/// A place where wall runs meet.
struct Post {
    Seed id;
    glm::vec2 position{};
    glm::vec2 anchor{};     ///< A point on the floor beside it, whose chunk it goes to.
    bool is_corner = true;  ///< Otherwise a joint in a straight wall.
};

/// A rectangle of floor, and of the ceiling over it.
struct Slab {
    Seed id;
    Rect area;
};

/// A room or some corridors, as lines and rectangles: what generators hand to the dressing stages.
///
/// A space is dressed in its own frame. A room on a chunk border is therefore dressed by the very
/// same arithmetic for both chunks, and they cannot disagree about what fitted.
struct Space {
    Seed id;
    glm::vec2 origin{};  ///< Where the frame lies in the layout.
    float height = storey_height_m;
    std::vector<WallRun> walls;
    std::vector<Post> posts;
    std::vector<Slab> slabs;

    /// The area to furnish, between wall centre lines. Corridors have none.
    std::optional<Rect> room;
};

}  // namespace undercroft
