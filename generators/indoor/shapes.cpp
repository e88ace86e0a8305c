#include "generators/indoor/shapes.h"

#include "generators/indoor/cave.h"

namespace undercroft {
namespace {

/// A cell is part of a round room if its middle is at least this far inside the wall's line.
constexpr float round_inset_cells = 0.25F;

void cut_corner(Grid<Cell>& cells, Random& random) {
    const GridRect& bounds = cells.area();
    GridRect notch = bounds;
    for (const int axis : {0, 1}) {
        const int size = bounds.size()[axis];
        const int cut = random.between(std::max(1, size / 3), size / 2);
        if (random.chance(0.5F)) {
            notch.min[axis] = notch.max[axis] - cut;
        } else {
            notch.max[axis] = notch.min[axis] + cut;
        }
    }
    cells.fill(notch, Cell::solid);
}

void cut_to_cross(Grid<Cell>& cells) {
    const GridRect& bounds = cells.area();
    const GridPoint notch = glm::max(GridPoint(1), (bounds.size() + 1) / 4);
    for (const GridPoint cell : bounds) {
        const GridPoint from_side = glm::min(cell - bounds.min, bounds.max - 1 - cell);
        if (from_side.x < notch.x && from_side.y < notch.y) {
            cells[cell] = Cell::solid;
        }
    }
}

void cut_to_circle(Grid<Cell>& cells) {
    const GridRect& bounds = cells.area();
    const float radius = static_cast<float>(bounds.size().x) / 2 - round_inset_cells;
    for (const GridPoint cell : bounds) {
        const glm::vec2 offset = cell - (bounds.min + bounds.size() / 2);
        if (glm::dot(offset, offset) > radius * radius) {
            cells[cell] = Cell::solid;
        }
    }
}

}  // namespace

std::optional<GridPoint> size_for(Shape shape, GridPoint wanted) {
    const int shorter = std::min(wanted.x, wanted.y);
    const int longer = std::max(wanted.x, wanted.y);
    const auto odd = [](int size) { return (size - 1) | 1; };
    const auto only_if = [](bool fits, GridPoint size) {
        return fits ? std::optional(size) : std::nullopt;
    };

    switch (shape) {
        case Shape::rectangle:
        case Shape::cave:
            return wanted;
        case Shape::cross:
            return only_if(shorter >= 3, {odd(wanted.x), odd(wanted.y)});
        case Shape::round:
            return only_if(shorter >= 3, GridPoint(odd(shorter)));
        case Shape::l_shape:
        case Shape::pillared:
            break;
    }
    return only_if(shorter >= 3 && longer >= 4, wanted);
}

Grid<Cell> cells_of_shape(const Room& room) {
    Random random(room.id.derive("shape"));
    if (room.shape == Shape::cave) {
        return grow_cave(room.bounds, random);
    }

    Grid<Cell> cells(room.bounds, Cell::room);
    if (room.shape == Shape::l_shape) {
        cut_corner(cells, random);
    } else if (room.shape == Shape::cross) {
        cut_to_cross(cells);
    } else if (room.shape == Shape::round) {
        cut_to_circle(cells);
    }
    return cells;
}

bool has_wall_on_edge(const Room& room, GridPoint cell, GridPoint facing) {
    const GridPoint middle = room.bounds.min + room.bounds.size() / 2;
    return room.shape != Shape::round || cell == middle - facing * (room.bounds.size().x / 2);
}

}  // namespace undercroft
