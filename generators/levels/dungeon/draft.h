#pragma once

#include "engine/core/error.h"
#include "generators/indoor/indoor_plan.h"
#include "generators/level/timeline.h"
#include "generators/levels/dungeon/parameters.h"

namespace undercroft {

/// The lattice that corridors are dug on. Each node is a block of cells as wide as a corridor, with
/// a line of rock between it and the next. So two corridors meet only where one is dug into the
/// other, and no corridor grazes a room.
struct Lattice {
    Lattice(GridPoint size, int corridor_width)
        : interior(GridRect{{0, 0}, size}.grown(-1)),
          width(corridor_width),
          pitch(corridor_width + 1),
          nodes{{0, 0}, (size - 2) / pitch + 1} {}

    [[nodiscard]] GridRect block(GridPoint node) const {
        return {1 + node * pitch, (node + 1) * pitch};
    }

    /// The cell of a block that doors line up with.
    [[nodiscard]] GridPoint line(GridPoint node) const {
        return 1 + node * pitch + (width - 1) / 2;
    }

    /// The nodes that some cells need to themselves, if rock is to lie all round them.
    [[nodiscard]] GridRect claim(const GridRect& cells) const {
        return GridRect{(cells.min - 1) / pitch, (cells.max + pitch - 1) / pitch}.clipped(nodes);
    }

    [[nodiscard]] bool holds(const GridRect& cells) const {
        return cells.clipped(interior) == cells;
    }

    GridRect interior;  ///< Inside the outer wall.
    int width;
    int pitch;
    GridRect nodes;
};

/// What has a node of the lattice.
struct Owner {
    /// A doorstep is rock before a pinned room's door. Only a corridor to that door may cross it.
    enum class Kind : std::uint8_t { nothing, room, passage, doorstep };

    Kind kind : 8 = Kind::nothing;
    int index : 24 = 0;

    bool operator==(const Owner& other) const { return kind == other.kind && index == other.index; }
};

/// A room's place in the dungeon's tree. The start is its root.
struct RoomNode {
    bool is_joined = false;
    int parent = -1;
    int door = -1;     ///< By which it is entered from its parent. None at the foot of a stair.
    int distance = 0;  ///< Roughly, in cells from the start.
    int children = 0;
    std::vector<int> passages;  ///< That it opens on. The one from its parent is the first.

    bool is_on_main_path = false;
    int turn_off = 0;  ///< The distance at which the way to it leaves the main path.
    bool is_secret = false;
    int zone = 0;  ///< Rooms of one zone are behind the same locks.
};

/// Corridors that run into one another.
struct Passage {
    int root = 0;  ///< The room that it was first dug to, and whose zone it is in.
    int door = 0;  ///< At that room.
    int rooms = 2;
    bool is_secret = false;
};

/// Two rooms that are near neighbours.
struct Neighbours {
    int length = 0;  ///< In nodes.
    int from = 0;
    int to = 0;

    auto operator<=>(const Neighbours&) const = default;
};

/// Thrown when a room cannot be where the user wants it. It says why, in a sentence.
struct DoesNotFit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A dungeon in the making, which each stage adds to.
struct Draft {
    const DungeonParameters& parameters;
    Seed seed;
    Timeline* timeline;            ///< Null unless someone is watching.
    std::span<const Room> pinned;  ///< Rooms that the rest is planned round.
    Lattice lattice{{parameters.width, parameters.depth}, parameters.corridor_width};

    IndoorPlan layout;
    std::vector<Grid<Owner>> owners;   ///< For each floor.
    std::vector<RoomNode> room_nodes;  ///< For each of the layout's rooms.
    std::vector<int> order;            ///< The rooms that are joined, each after its parent.
    std::vector<Passage> passages;
    std::vector<Neighbours> spares;  ///< That the spanning trees did not use.
    int exit_room = 0;               ///< Where the last stair so far goes down.

    /// How long the lists were before a floor was begun.
    struct Progress {
        std::size_t floors;
        std::size_t rooms;
        std::size_t doors;
        std::size_t links;
        std::size_t joined;
        std::size_t passages;
        std::size_t spares;
    };

    [[nodiscard]] Progress progress() const;

    /// Takes back a floor that got no stair down.
    void go_back_to(const Progress& earlier);

    /// Once every floor is planned: marks the rooms from the start to the exit.
    void find_main_rooms();

    /// Shows a locked or secret door in the timeline.
    void record_door(const DoorPlan& door, glm::vec3 colour) const;

    [[nodiscard]] int room_count() const { return static_cast<int>(layout.rooms.size()); }
};

}  // namespace undercroft
