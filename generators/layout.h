#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "engine/core/oriented_box.h"
#include "engine/core/random.h"
#include "engine/scene/ground.h"
#include "engine/scene/kit.h"
#include "generators/sites.h"

namespace undercroft {

inline Rect metres_of(const GridRect& cells) {
    return {glm::vec2(cells.min) * cell_size_m, glm::vec2(cells.max) * cell_size_m};
}

/// Every cell but a solid one can be walked on, and joins its four neighbours. The values are the
/// characters of a layout file's rows.
enum class Cell : char {
    solid = '#',
    room = '.',
    corridor = ',',
    door = '+',
    stairs = '=',
    breach = '%'
};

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

/// How many times the wall variants, and the props, have been drawn again.
struct Rolls {
    int walls = 0;
    int props = 0;

    bool operator==(const Rolls&) const = default;
};

constexpr int max_reroll = 1'000'000;

/// `rolls` after that many more, or fewer if `sign` is -1. Counts wrap round.
inline Rolls rolled_on(Rolls rolls, Rolls more, int sign = 1) {
    constexpr int count = max_reroll + 1;
    return {(rolls.walls + sign * more.walls + count) % count,
            (rolls.props + sign * more.props + count) % count};
}

inline Seed rerolled(Seed seed, int roll) {
    return roll == 0 ? seed : seed.derive("reroll").derive(roll);
}

/// All that a room's furnishing depends on besides the room itself. With it, a pinned room looks
/// the same in any dungeon.
struct Keepsake {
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

    bool operator==(const Keepsake&) const = default;
};

/// A room is the room cells within its bounds. No two rooms' bounds meet.
struct Room {
    Seed id;
    int floor = 0;
    GridRect bounds;  ///< Of the whole room, even where it runs off the layout's grid.
    Shape shape = Shape::rectangle;
    Theme theme = Theme::plain;
    std::optional<Keepsake> kept;

    [[nodiscard]] bool is_pinned() const { return kept && !kept->is_released; }

    /// On the plan.
    [[nodiscard]] Rect area() const { return metres_of(bounds); }

    [[nodiscard]] glm::vec3 middle() const {
        return at_height(glm::vec2(bounds.min + bounds.max) * (cell_size_m / 2),
                         height_of_floor(floor));
    }

    bool operator==(const Room&) const = default;
};

enum class DoorKind { open, plain, locked, secret };
constexpr std::array<const char*, 4> door_kind_names{"open", "plain", "locked", "secret"};

/// A key, and the lock that it opens. The tint is linear.
struct KeyColour {
    const char* name;
    glm::vec3 tint;

    /// Roughly, in sRGB.
    [[nodiscard]] glm::vec3 on_screen() const { return glm::sqrt(glm::min(tint, 1.0F)); }
};

constexpr std::array<KeyColour, 6> key_colours{{{"red", {1.5F, 0.1F, 0.08F}},
                                                {"blue", {0.12F, 0.42F, 1.9F}},
                                                {"green", {0.12F, 1.2F, 0.2F}},
                                                {"yellow", {1.7F, 1.25F, 0.08F}},
                                                {"violet", {0.85F, 0.15F, 1.7F}},
                                                {"white", {1.5F, 1.6F, 1.7F}}}};

/// What is in a door cell.
struct DoorPlan {
    Place place;
    GridPoint towards{};  ///< The step to the room in whose doorway it hangs, if it adjoins one.
    DoorKind kind = DoorKind::open;
    int key = -1;  ///< If it is locked: an index into `key_colours`.

    bool operator==(const DoorPlan&) const = default;
};

/// A straight stair of two cells, which are stairs cells on both of its floors. The stair into the
/// level comes down from floor -1, and the stair out of it goes down from the last floor.
struct Stair {
    int upper = 0;
    GridPoint head{};
    GridPoint down{};

    [[nodiscard]] GridPoint foot() const { return head + down; }
    [[nodiscard]] GridRect cells() const { return GridRect::spanning(head, foot()); }

    bool operator==(const Stair&) const = default;
};

/// An edge of the room graph, between two indices into `Layout::rooms`.
struct Link {
    enum class Kind { tree, loop, stairs };
    static constexpr std::array<const char*, 3> kind_names{"tree", "loop", "stairs"};

    int from = 0;
    int to = 0;
    Kind kind = Kind::tree;

    bool operator==(const Link&) const = default;
};

struct Marker {
    enum class Kind { start, exit, chest, key, lock, spawn };
    static constexpr std::array<const char*, 6> kind_names{"start", "exit", "chest",
                                                           "key",   "lock", "spawn"};

    Kind kind = Kind::start;
    Place place;
    GridPoint facing{};  ///< The way that a chest or a lock faces, or that the start's or the
                         ///< exit's stair goes down.
    int key = -1;        ///< For a key or a lock: an index into `key_colours`.
    std::string name;    ///< Of a spawn.

    bool operator==(const Marker&) const = default;
};

/// Land, as samples `ground_spacing_m` apart. Sample (0, 0) is at the layout's origin.
struct Heightfield {
    Grid<float> heights;
    float sea_level = 0;

    /// For each wild role, the least distance between two of its pieces.
    std::map<Role, float> spacings;

    /// Where its first sample is.
    [[nodiscard]] glm::vec2 corner() const {
        return glm::vec2(heights.area().min) * ground_spacing_m;
    }

    /// The lowest height, and the highest.
    [[nodiscard]] glm::vec2 range() const {
        const auto [low, high] =
            std::minmax_element(heights.values().begin(), heights.values().end());
        return {*low, *high};
    }

    bool operator==(const Heightfield&) const = default;
};

/// What a plot of a town has at the level of the streets. A yard is under a house, and a field is
/// the land that lies round the town.
enum class Surface : std::uint8_t { water, street, square, bridge, garden, yard, field };
constexpr std::array<const char*, 7> surface_names{"water",  "street", "square", "bridge",
                                                   "garden", "yard",   "field"};

/// A town's grid, with a plot on each vertex.
struct TownPlan {
    struct Vertex {
        glm::vec2 position{};
        glm::vec<2, std::int64_t> id{};  ///< As an edit names it.
        Surface surface = Surface::water;
        std::uint16_t storeys = 0;  ///< A bit for each storey that has a block, from bit 1.
        bool is_walked = false;     ///< A walker should be able to get to its middle.
        bool is_boundary = false;   ///< Of the whole town, and not just of a region.

        bool operator==(const Vertex&) const = default;
    };

    std::vector<Vertex> plots;
    std::vector<std::array<int, 4>> quads;  ///< Each turns from +X toward +Z.

    bool operator==(const TownPlan&) const = default;
};

/// A piece of wall that an edit took away or put up, which the cells do not show.
struct WallChange {
    OrientedBox box;
    bool is_added = false;

    bool operator==(const WallChange&) const = default;
};

/// A level's plan, without art. Cell (0, 0) starts at the corner of the chunk `origin`.
struct Layout {
    ChunkCoord origin;
    std::vector<Grid<Cell>> floors;  ///< All of one area. None for a level that is not on a grid.
    std::vector<Room> rooms;
    std::vector<DoorPlan> doors;
    std::vector<Stair> stairs;
    std::vector<Link> links;
    std::vector<Marker> markers;
    std::optional<Heightfield> heightfield;
    std::optional<TownPlan> town;
    std::vector<Site> sites;
    std::vector<Road> roads;
    std::vector<WallChange> wall_changes;
    float top_floor_m =
        0;  ///< The height of floor 0, which every other height on the grid is measured from.

    [[nodiscard]] int floor_count() const { return static_cast<int>(floors.size()); }
    [[nodiscard]] GridRect area() const { return floors.empty() ? GridRect{} : floors[0].area(); }

    [[nodiscard]] Cell at(int floor, GridPoint cell) const {
        return floors[static_cast<std::size_t>(floor)].value_or(cell, Cell::solid);
    }

    [[nodiscard]] bool is_open(int floor, GridPoint cell) const {
        return at(floor, cell) != Cell::solid;
    }

    [[nodiscard]] bool holds(const Room& room, GridPoint cell) const {
        return room.bounds.contains(cell) && at(room.floor, cell) == Cell::room;
    }

    /// A room's cells that a door or a stair opens on.
    [[nodiscard]] std::vector<GridPoint> cells_by_doors(const Room& room) const {
        std::vector<GridPoint> found;
        for (const GridPoint cell : room.bounds) {
            const auto leads_out = [&](GridPoint step) {
                const Cell next = at(room.floor, cell + step);
                return next != Cell::solid && next != Cell::room && next != Cell::breach;
            };
            if (holds(room, cell) && std::any_of(grid_steps.begin(), grid_steps.end(), leads_out)) {
                found.push_back(cell);
            }
        }
        return found;
    }

    /// The first step that leads from a cell to a room, if any does.
    [[nodiscard]] std::optional<GridPoint> step_to_room(int floor, GridPoint cell) const {
        for (const GridPoint step : grid_steps) {
            if (at(floor, cell + step) == Cell::room) {
                return step;
            }
        }
        return std::nullopt;
    }

    /// These are null if there is none.
    [[nodiscard]] const Room* room_at(Place place) const {
        const auto found = std::find_if(rooms.begin(), rooms.end(), [&](const Room& room) {
            return room.floor == place.floor && holds(room, place.cell);
        });
        return found != rooms.end() ? &*found : nullptr;
    }

    [[nodiscard]] const Room* find(Seed id) const {
        const auto found = std::find_if(rooms.begin(), rooms.end(),
                                        [&](const Room& room) { return room.id == id; });
        return found != rooms.end() ? &*found : nullptr;
    }

    [[nodiscard]] const Marker* find(Marker::Kind kind) const {
        const auto found = std::find_if(markers.begin(), markers.end(),
                                        [&](const Marker& marker) { return marker.kind == kind; });
        return found != markers.end() ? &*found : nullptr;
    }

    /// A seed for a cell that is the same whatever the layout's origin.
    [[nodiscard]] Seed derive_at(Seed seed, GridPoint point) const {
        return seed.derive(origin.x * chunk_cells + point.x, origin.z * chunk_cells + point.y);
    }

    [[nodiscard]] GridRect cells_of(const ChunkRange& chunks) const {
        const GridPoint first(chunks.first.x - origin.x, chunks.first.z - origin.z);
        return {first * chunk_cells,
                (first + GridPoint(chunks.width(), chunks.depth())) * chunk_cells};
    }

    bool operator==(const Layout&) const = default;
};

}  // namespace undercroft
