#include "generators/levels/maze/maze.h"

#include "generators/indoor/indoor_level.h"
#include "generators/level/timeline.h"
#include "generators/levels/maze/passages.h"

namespace undercroft {
namespace {

using Node = Passages::Node;

constexpr int min_side_cells = 3;
constexpr int max_side_cells = 1001;

Grid<Cell> carve(const Passages& maze) {
    constexpr std::array<Cell, 2> if_dug{Cell::solid, Cell::corridor};
    Grid<Cell> cells({{0, 0}, maze.nodes * 2 + 1}, Cell::solid);
    for (int row = 1; row <= maze.nodes.y; ++row) {
        const std::uint8_t* const ways = &maze.ways[row * maze.row_length + 1];
        Cell* const own_row = &cells[{1, 2 * row - 1}];
        Cell* const next_row = &cells[{1, 2 * row}];
        for (int column = 0; column < maze.nodes.x; ++column) {
            own_row[2 * column] = Cell::corridor;
            own_row[2 * column + 1] = if_dug[ways[column] >> 1 & 1];
            next_row[2 * column] = if_dug[ways[column] & 1];
        }
    }
    return cells;
}

/// Each stair fills its dead end and the cell that leads into it.
void add_stairs(IndoorPlan& layout, const Passages& maze, std::array<Node, 2> ends,
                Timeline* timeline) {
    const GridPoint entry = maze.cell_of(ends[0]);
    const GridPoint exit = maze.cell_of(ends[1]);
    layout.stairs = {{-1, entry, maze.way_out(ends[0])},
                     {0, exit + maze.way_out(ends[1]), -maze.way_out(ends[1])}};
    layout.markers = {{Marker::Kind::start, {0, entry}, layout.stairs[0].down},
                      {Marker::Kind::exit, {0, exit}, layout.stairs[1].down}};

    for (const Stair& stair : layout.stairs) {
        layout.floors[0].fill(stair.cells(), Cell::stairs);
        if (timeline != nullptr) {
            timeline->step("Stairs and chests", 0.5F);
            timeline->draw(PlanMark::patch(0, stair.cells(), inks::stairs));
        }
    }
}

void add_chests(IndoorPlan& layout, const Passages& maze, float chance, Seed seed,
                Timeline* timeline) {
    for (Node node = 0; node < maze.ways.size(); ++node) {
        if (!maze.is_dead_end(node) || !Random(seed.derive(node)).chance(chance)) {
            continue;
        }
        const GridPoint cell = maze.cell_of(node);
        if (layout.at(0, cell) == Cell::stairs) {
            continue;
        }
        layout.markers.push_back({Marker::Kind::chest, {0, cell}, maze.way_out(node)});
        if (timeline != nullptr) {
            timeline->step("Stairs and chests");
            timeline->draw(PlanMark::patch(0, {cell, cell + 1}, inks::room));
        }
    }
}

const ParameterTable<MazeParameters>& maze_table() {
    using P = MazeParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("width", &P::width, min_side_cells, max_side_cells, "cells",
                     "From west to east, inside the outer wall. It is odd, and a cell is 4 m.")
            .odd()
            .integer("depth", &P::depth, min_side_cells, max_side_cells, "cells",
                     "From north to south, inside the outer wall. It is odd, and a cell is 4 m.")
            .odd()
            .real("braid", &P::braid, 0, 1, "",
                  "The chance that a dead end is dug through to make a loop. At 0 there is one way "
                  "between any two places.")
            .real("straightness", &P::straightness, 0, 1, "",
                  "The chance that digging goes straight on where it can.")
            .real("chests", &P::chests, 0, 1, "", "The chance of a chest in each dead end.")
            .include(&P::style, ruleless_style_table());
    return table;
}

std::vector<Preset> maze_presets() {
    return {
        {"puzzle", "One way through, and small enough to print, with its solution.",
         Value::record({{"width", 21}, {"depth", 27}, {"chests", 0}, {"prop_density", 0}}), "5",
         Value::record({{"solution", true}})},
        {"catacombs", "Long galleries that loop, with treasure in the dead ends.",
         Value::record({{"width", 25},
                        {"depth", 19},
                        {"braid", 0.5},
                        {"straightness", 0.6},
                        {"chests", 0.8}}),
         "2", Value::record({{"palette", "mossy_crypt"}})},
    };
}

}  // namespace

IndoorPlan plan_maze(const MazeParameters& parameters, Seed seed, Timeline* timeline) {
    const GridPoint size(parameters.width | 1, parameters.depth | 1);
    Passages maze = dig_maze(size, parameters.straightness, seed.derive("digging"), timeline);
    const std::array<Node, 2> ends = farthest_nodes(maze);
    braid_maze(maze, parameters.braid, ends, seed.derive("braiding"), timeline);

    IndoorPlan layout;
    layout.floors.push_back(carve(maze));
    add_stairs(layout, maze, ends, timeline);
    add_chests(layout, maze, parameters.chests, seed.derive("chests"), timeline);
    return layout;
}

std::shared_ptr<const Level> generate_maze(const MazeParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit) {
    const auto planner = [=](Notices& /*notices*/, Timeline* timeline) {
        return plan_maze(parameters, seed.derive("maze"), timeline);
    };
    return std::make_shared<const IndoorLevel>(planner, parameters.style, seed.derive("dressing"),
                                               kit);
}

Generator maze_generator() {
    return Generator{.name = "maze",
                     .summary = "A maze dug out of solid rock, from one stair to another.",
                     .presets = maze_presets()}
        .bound_to(maze_table(), generate_maze);
}

}  // namespace undercroft
