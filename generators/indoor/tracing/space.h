#pragma once

#include <optional>
#include <vector>

#include "engine/core/bounds.h"
#include "generators/indoor/indoor_plan.h"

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

    /// A stair begins at it, which lifts the walker toward the lintel.
    bool is_at_stair = false;

    /// What hangs in the doorway. A secret door is a wall that opens.
    DoorKind door = DoorKind::open;
    int key = -1;

    /// The door is for show, at the end of a stair into or out of the level, and never opens.
    bool is_sealed = false;

    bool is_beat = false;  ///< What is hung at a rhythm hangs here.
    bool has_chest = false;
    bool is_backdrop = false;  ///< Behind a room's focus, or beside a stair.
    bool is_bare = false;      ///< Beside a door, which needs the space.

    /// It is built and furnished as any other, and then knocked down, so that nothing else moves.
    bool is_broken = false;

    /// Something will hang on it, stand against it or swing by it, so it must have no niche.
    [[nodiscard]] bool must_be_flat() const {
        return is_beat || has_chest || is_backdrop || is_bare || doorway.has_value();
    }
};

/// Where a pillar may stand: where wall runs meet at an angle or in a line, or in the open.
struct Post {
    enum class Kind { corner, joint, free };

    Seed id;
    glm::vec2 position{};
    glm::vec2 anchor{};  ///< A point on the floor beside it, whose chunk it goes to.
    Kind kind = Kind::corner;
};

/// A rectangle of floor, and of the ceiling over it.
struct Slab {
    Seed id;
    Rect area;
};

/// A stair of two cells that climbs one storey from the space's base.
struct StairRun {
    Seed id;
    glm::vec2 middle{};
    float yaw = 0;  ///< It faces down.
};

/// What only a room has: the lines that its furniture is set out by.
struct Interior {
    struct Corner {
        glm::vec2 position;
        glm::vec2 inward;  ///< Not normalised: each component is 1 or -1.
    };
    struct KeySpot {
        glm::vec2 position;
        int key;  ///< -1 if the place is only kept clear.
    };

    Rect area;  ///< Between wall centre lines.

    /// The largest rectangle of floor, and the way along its axis to the end that is its focus.
    Rect main_rect;
    float axis_yaw = 0;

    /// The centre lines of the paths between its doors, keys and chests. Each runs along X or Z.
    std::vector<Rect> lanes;

    std::vector<Corner> corners;
    std::vector<KeySpot> keys;
    std::vector<KeySpot> late_keys;  ///< On lanes. The furniture takes no notice of them.
};

/// A room, some corridors or half a stairwell, as lines and rectangles: what generators hand to the
/// dressing stages.
///
/// A space is dressed in its own frame. A room on a chunk border is therefore dressed by the very
/// same arithmetic for both chunks, and they cannot disagree about what fitted.
struct Space {
    Seed id;
    glm::vec3 origin{};  ///< Where the frame lies in the layout.
    float height = storey_height_m;
    bool is_covered = false;  ///< Another floor may lie on it, so nothing rises above its walls.
    bool has_floor = true;
    bool has_ceiling = true;
    Shape shape = Shape::rectangle;
    Theme theme = plain_theme;
    std::optional<Rolls> rolls;  ///< In place of the style's.

    std::vector<WallRun> walls;  ///< A room's enclose it.
    std::vector<Post> posts;
    std::vector<Slab> slabs;
    std::vector<Slab> dug;  ///< Those of them that were rock until a wall was broken.
    std::optional<StairRun> stairs;
    std::optional<Interior> interior;
};

}  // namespace undercroft
