#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/colour.h"
#include "generators/algorithms/quad_grid/lattice.h"
#include "generators/level/room.h"

namespace undercroft {

/// Storey 0 is a plot's quay, and the storeys of its house count up from 1.
constexpr int max_storey = 15;

constexpr std::size_t max_edits = 50'000;
constexpr std::size_t max_plan_edits = 1'000;
constexpr std::size_t max_pins = 64;
constexpr int max_room_side_cells = 32;
constexpr double max_move_m = 10'000;

/// A block that is added to a town, or taken away.
struct BlockEdit {
    WidePoint plot{};  ///< A vertex of the grid, by its place on the lattice.
    int storey = 0;
    std::optional<Colour> colour;  ///< Nothing takes the block away. A quay's is black.

    bool operator==(const BlockEdit&) const = default;
};

/// An instance as it was generated. An id alone could pass to another object when a slider moves,
/// so the piece and the place must agree too.
struct ObjectName {
    std::uint64_t id = 0;
    std::string piece;
    glm::dvec3 place{};  ///< Of its anchor.

    bool operator==(const ObjectName&) const = default;
};

/// All that has been done to one object.
struct ObjectEdit {
    enum class Kind { remove, change, copy, place };

    Kind kind = Kind::remove;

    /// What is removed, changed or copied; or the floor that a placed one stands on, if any.
    std::optional<ObjectName> target;

    std::uint64_t id = 0;  ///< Of the result. Unless it is new, that is the target's.
    std::string piece;     ///< Empty for the target's own.

    /// From the target. A placed object's is from the origin, and with no target, up from the land.
    glm::dvec3 move{};
    float turn = 0;

    [[nodiscard]] bool is_new() const { return kind == Kind::copy || kind == Kind::place; }

    bool operator==(const ObjectEdit&) const = default;
};

/// A cell of rock that is dug out through a wall.
struct WallBreak {
    int floor = 0;
    WidePoint cell{};
    GridPoint from{};  ///< The step from it to the cell that the wall faces.
    Seed owner;  ///< The id of the room that has that cell, or else the level's dressing seed.

    bool operator==(const WallBreak&) const = default;
};

/// A change to a dungeon's plan.
struct PlanEdit {
    enum class Kind {
        add_room,
        move_room,
        remove_room,
        connect,
        disconnect,
        set_theme,
        set_start,
        set_exit,
        add_spawn,
        pin_room
    };

    Kind kind = Kind::add_room;
    Room room;           ///< Its id, and whatever else this kind sets.
    Seed other;          ///< The room that it is connected with, or parted from.
    std::string name;    ///< Of a spawn.
    GridPoint offset{};  ///< Of a spawn, from the room's corner.

    /// The dressing seed of the one dungeon that it holds in: that to which a room was added, or
    /// which was built round a pin that has been taken out. Such a pin's rolls are added to the
    /// level's.
    std::optional<Seed> only_in;

    bool operator==(const PlanEdit&) const = default;
};

/// Those of one kind apply in their order. Plan edits come first, then broken walls and blocks, and
/// then objects.
using Edit = std::variant<BlockEdit, ObjectEdit, WallBreak, PlanEdit>;
using Edits = std::vector<Edit>;

/// An edit that does not apply to a level.
struct LostEdit {
    std::size_t index = 0;
    std::string cause;  ///< A sentence.

    bool operator==(const LostEdit&) const = default;
};

template <typename Kind>
std::vector<Kind> edits_of_kind(const Edits& edits) {
    std::vector<Kind> found;
    for (const Edit& edit : edits) {
        if (const Kind* const own = std::get_if<Kind>(&edit)) {
            found.push_back(*own);
        }
    }
    return found;
}

/// `causes` has one for each edit of that kind, which is empty if it applies.
template <typename Kind>
void list_lost(const Edits& edits, const std::vector<std::string>& causes,
               std::vector<LostEdit>& lost) {
    auto cause = causes.begin();
    for (std::size_t index = 0; index < edits.size(); ++index) {
        if (std::holds_alternative<Kind>(edits[index]) && !(cause++)->empty()) {
            lost.push_back({index, *(cause - 1)});
        }
    }
}

}  // namespace undercroft
