#include "generators/indoor/cave.h"

namespace undercroft {
namespace {

constexpr int generations = 2;
constexpr int least_side = 4;

/// Noise is this likely to be open in the middle, and this much less at the middle of a side.
constexpr float open_in_middle = 0.95F;
constexpr float falling_off = 0.5F;

bool is_open(const Grid<Cell>& cells, GridPoint cell) {
    return cells.value_or(cell, Cell::solid) != Cell::solid;
}

/// Two wandering lines from side to side, which always stay open.
Grid<Cell> draw_spine(const GridRect& bounds, Random& random) {
    Grid<Cell> spine(bounds, Cell::solid);
    for (const int along : {0, 1}) {
        const int other = 1 - along;
        GridPoint cell = bounds.min;
        cell[other] = random.between(bounds.min[other] + 1, bounds.max[other] - 2);
        for (; cell[along] < bounds.max[along]; ++cell[along]) {
            spine[cell] = Cell::room;
            cell[other] = std::clamp(cell[other] + random.between(-1, 1), bounds.min[other] + 1,
                                     bounds.max[other] - 2);
            spine[cell] = Cell::room;
        }
    }
    return spine;
}

Grid<Cell> draw_noise(const Grid<Cell>& spine, Random& random) {
    const GridRect& bounds = spine.area();
    Grid<Cell> cells = spine;
    for (const GridPoint cell : bounds) {
        const glm::vec2 offset =
            glm::vec2(2 * cell + 1 - bounds.min - bounds.max) / glm::vec2(bounds.size());
        if (random.chance(open_in_middle - falling_off * glm::dot(offset, offset))) {
            cells[cell] = Cell::room;
        }
    }
    return cells;
}

/// A cell is open if most of the nine round it were.
Grid<Cell> next_generation(const Grid<Cell>& cells, const Grid<Cell>& spine) {
    Grid<Cell> next = spine;
    for (const GridPoint cell : cells.area()) {
        int open = 0;
        for (const GridPoint near : GridRect{cell - 1, cell + 2}) {
            open += is_open(cells, near) ? 1 : 0;
        }
        next[cell] = open >= 5 ? Cell::room : next[cell];
    }
    return next;
}

/// The cells of `area` that are joined to `start` and are like it, open or not, become room.
Grid<Cell> flood_from(const Grid<Cell>& cells, const GridRect& area, GridPoint start) {
    Grid<Cell> reached(area, Cell::solid);
    for (std::vector<GridPoint> stack{start}; !stack.empty();) {
        const GridPoint cell = stack.back();
        stack.pop_back();
        if (area.contains(cell) && !is_open(reached, cell) &&
            is_open(cells, cell) == is_open(cells, start)) {
            reached[cell] = Cell::room;
            for (const GridPoint step : grid_steps) {
                stack.push_back(cell + step);
            }
        }
    }
    return reached;
}

}  // namespace

Grid<Cell> grow_cave(const GridRect& bounds, Random& random) {
    if (std::min(bounds.size().x, bounds.size().y) < least_side) {
        return {bounds, Cell::room};
    }

    const Grid<Cell> spine = draw_spine(bounds, random);
    Grid<Cell> cells = draw_noise(spine, random);
    for (int generation = 0; generation < generations; ++generation) {
        cells = next_generation(cells, spine);
    }

    GridPoint on_spine = bounds.min;
    while (!is_open(spine, on_spine)) {
        ++on_spine.y;
    }
    cells = flood_from(cells, bounds, on_spine);

    // Rock that is cut off from the rock outside goes. Two cells that met at a corner alone would
    // cut some off, so this mends those too.
    const Grid<Cell> outside = flood_from(cells, bounds.grown(1), bounds.min - 1);
    for (const GridPoint cell : bounds) {
        cells[cell] = is_open(outside, cell) ? Cell::solid : Cell::room;
    }
    return cells;
}

}  // namespace undercroft
