#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "generators/kit/theme.h"
#include "generators/level/rolls.h"

namespace undercroft {

inline Rect metres_of(const GridRect& cells) {
    return {glm::vec2(cells.min) * cell_size_m, glm::vec2(cells.max) * cell_size_m};
}

/// Floor 0 is at height 0, and each further one is a storey deeper.
constexpr float height_of_floor(int floor) {
    return static_cast<float>(-floor) * storey_height_m;
}

/// The floor that something at a height over floor 0 stands on.
inline int floor_at(double height) {
    constexpr double paving_m = 0.3;
    return static_cast<int>(-std::floor((height + paving_m) / storey_height_m));
}

struct Place {
    int floor = 0;
    GridPoint cell{};

    [[nodiscard]] glm::vec3 middle() const {
        return at_height((glm::vec2(cell) + 0.5F) * cell_size_m, height_of_floor(floor));
    }

    bool operator==(const Place&) const = default;
};

enum class Shape { rectangle, l_shape, cross, round, pillared, cave };

/// In the order of the enumerators.
constexpr std::array<const char*, 6> shape_names{"rectangle", "l_shape",  "cross",
                                                 "round",     "pillared", "cave"};

/// All that a room's furnishing depends on besides the room itself. With it, a pinned room looks
/// the same in any dungeon.
struct PinnedRoom {
    struct Chest {
        GridPoint cell{};
        GridPoint facing{};

        bool operator==(const Chest&) const = default;
    };

    Seed dressing;
    Rolls rolls;
    std::vector<GridPoint> doors;  ///< The cells of its ways out. With none, they may be anywhere.
    std::vector<GridPoint> secret_doors;  ///< Those of them that are secret.
    std::optional<GridPoint> key;         ///< The cell that is left clear for one.
    std::optional<Chest> chest;
    bool is_released = false;  ///< It has been unpinned, and goes at the next reroll.

    [[nodiscard]] bool is_secret(GridPoint door) const {
        return std::count(secret_doors.begin(), secret_doors.end(), door) > 0;
    }

    bool operator==(const PinnedRoom&) const = default;
};

/// A room is the room cells within its bounds. No two rooms' bounds meet.
struct Room {
    Seed id;
    int floor = 0;
    GridRect bounds;  ///< Of the whole room, even where it runs off the layout's grid.
    Shape shape = Shape::rectangle;
    Theme theme = plain_theme;
    std::optional<PinnedRoom> pin;

    [[nodiscard]] bool is_pinned() const { return pin && !pin->is_released; }

    /// On the plan.
    [[nodiscard]] Rect area() const { return metres_of(bounds); }

    [[nodiscard]] glm::vec3 middle() const {
        return at_height(glm::vec2(bounds.min + bounds.max) * (cell_size_m / 2),
                         height_of_floor(floor));
    }

    bool operator==(const Room&) const = default;
};

}  // namespace undercroft
