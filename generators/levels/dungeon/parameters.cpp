#include "generators/levels/dungeon/parameters.h"

#include "engine/core/parameter_table.h"
#include "generators/indoor/indoor_plan.h"

namespace undercroft {
namespace {

/// Any smaller, and a stair might not fit beside the first room.
constexpr int min_side_cells = 12;
constexpr int max_side_cells = 1024;
constexpr int max_rooms = 3000;
constexpr int max_secrets = 12;

const ParameterTable<ShapeWeights>& shape_table() {
    using W = ShapeWeights;
    static const auto table =
        ParameterTable<W>()
            .real(
                "rectangles", &W::rectangles, 0, 1, "",
                "How often a room is a rectangle. One too small for its shape is a rectangle too.")
            .real("l_shapes", &W::l_shapes, 0, 1, "", "How often a room is an L.")
            .real("crosses", &W::crosses, 0, 1, "", "How often a room is a cross.")
            .real("round_rooms", &W::round_rooms, 0, 1, "", "How often a room is round.")
            .real("pillared_halls", &W::pillared_halls, 0, 1, "",
                  "How often a room is a hall with two rows of pillars.")
            .real("caves", &W::caves, 0, 1, "", "How often a room is a cave.");
    return table;
}

}  // namespace

const ParameterTable<DungeonParameters>& dungeon_table() {
    using P = DungeonParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("width", &P::width, min_side_cells, max_side_cells, "cells",
                     "From west to east. A cell is 4 m.")
            .integer("depth", &P::depth, min_side_cells, max_side_cells, "cells",
                     "From north to south. A cell is 4 m.")
            .integer("rooms", &P::rooms, 1, max_rooms, "",
                     "How many rooms each floor has, if they fit.")
            .integer(
                "room_size", &P::room_size, 2, 16, "cells",
                "The longest side that a room may have. Halls and caves may be half as long again.")
            .integer("corridor_width", &P::corridor_width, 1, 3, "cells",
                     "How wide corridors are. They narrow to one cell at doors, so wide ones need "
                     "space between the rooms.")
            .real("winding", &P::winding, 0, 1, "",
                  "How far corridors stray from the straight way.")
            .real("loops", &P::loops, 0, 1, "",
                  "The share of the spare links between neighbours that are dug, where no lock "
                  "forbids it. At 0 there is one "
                  "way to each room.")
            .integer("floors", &P::floors, 1, max_floors, "",
                     "How many floors there are, each a stair down from the last.")
            .integer(
                "locks", &P::locks, 0, static_cast<int>(key_colours.size()), "",
                "How many locked doors there are. Each must be opened, and has a key to be found.")
            .integer(
                "secrets", &P::secrets, 0, max_secrets, "",
                "How many rooms are hidden behind a wall that opens. None is needed to finish.")
            .group("shapes")
            .include(&P::shapes, shape_table())
            .group("furnishing")
            .real("doors", &P::doors, 0, 1, "", "The share of doorways that have a door.")
            .flag("themes", &P::themes,
                  "Give rooms purposes, which choose their furniture. Without them, the prop rules "
                  "furnish every room.")
            .include(&P::style, style_table());
    return table;
}

}  // namespace undercroft
