#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/oriented_box.h"
#include "generators/level/plan.h"
#include "generators/level/room.h"

namespace undercroft {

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

/// On a map.
inline Colour colour_of_key(int key) {
    return Colour::from_shares(key_colours.at(key).on_screen() * 0.88F);
}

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
    std::string site;  ///< In a world, the name of the place that it comes down from.

    [[nodiscard]] GridPoint foot() const { return head + down; }
    [[nodiscard]] GridRect cells() const { return GridRect::spanning(head, foot()); }

    bool operator==(const Stair&) const = default;
};

/// An edge of the room graph, between two indices into `IndoorPlan::rooms`.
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

/// A piece of wall that an edit took away or put up, which the cells do not show.
struct WallChange {
    OrientedBox box;
    bool is_added = false;

    bool operator==(const WallChange&) const = default;
};

/// Rooms and corridors on floors of square cells. Cell (0, 0) starts at the plan's origin.
struct IndoorPlan : Plan {
    std::vector<Grid<Cell>> floors;  ///< All of one area. None for a lone room.
    std::vector<Room> rooms;
    std::vector<DoorPlan> doors;
    std::vector<Stair> stairs;
    std::vector<Link> links;
    std::vector<Marker> markers;

    std::vector<WallChange> wall_changes;

    /// The height of floor 0, which every other height on the grid is measured from.
    float top_floor_m = 0;

    void check(const CheckInput& built, Faults& faults) const override;
    void check_routes(const CheckInput& built, Faults& faults) const override;
    [[nodiscard]] Value metrics(const CheckInput* built) const override;
    [[nodiscard]] Chart chart(const ChartRequest& request) const override;
    void write_json(const Sink& write) const override;
    [[nodiscard]] std::vector<PointOfInterest> points_of_interest() const override;

    /// Moves or drops keys, chests and doors with their objects, and notes walls.
    void follow(const ObjectOutcome& outcome, const Kit& kit) override;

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

    bool operator==(const IndoorPlan&) const = default;
};

}  // namespace undercroft
