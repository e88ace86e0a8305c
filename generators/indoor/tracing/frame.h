#pragma once

#include "generators/indoor/tracing/nearby.h"
#include "generators/indoor/tracing/space.h"

namespace undercroft {

/// A floor with another above it has walls this much short of a storey, which keeps their tops
/// under the other's paving.
constexpr float covered_shortfall_m = 0.1F;

/// One floor of a layout, seen from the cell where a space's frame starts.
struct CellFrame {
    const IndoorPlan& layout;
    int floor;
    GridPoint origin;
    Seed seed;

    [[nodiscard]] Cell at(GridPoint cell) const { return layout.at(floor, cell); }
    [[nodiscard]] Seed id_of(GridPoint cell) const {
        return layout.derive_at(seed, cell).derive(floor);
    }

    /// A cell's north-west corner, its middle, and some cells' area.
    [[nodiscard]] glm::vec2 corner(GridPoint cell) const {
        return glm::vec2(cell - origin) * cell_size_m;
    }
    [[nodiscard]] glm::vec2 middle(GridPoint cell) const { return corner(cell) + cell_size_m / 2; }
    [[nodiscard]] Rect metres(const GridRect& cells) const {
        return {corner(cells.min), corner(cells.max)};
    }

    [[nodiscard]] Space empty_space(Seed id) const {
        return {.id = id,
                .origin = at_height(glm::vec2(origin) * cell_size_m, height_of_floor(floor)),
                .height = storey_height_m - (floor > 0 ? covered_shortfall_m : 0),
                .is_covered = floor > 0};
    }

    [[nodiscard]] Slab slab(GridPoint cell) const {
        return {id_of(cell), metres({cell, cell + 1})};
    }

    /// The wall on the edge of a cell that faces into it along `facing`.
    [[nodiscard]] WallRun wall(GridPoint cell, GridPoint facing) const {
        return {.id = id_of(cell).derive(facing.x + 3 * facing.y),
                .middle = middle(cell) - glm::vec2(facing) * (cell_size_m / 2),
                .length = cell_size_m,
                .yaw = yaw_of(facing)};
    }

    /// The post at a cell's north-west corner, which belongs with the cell `beside`.
    [[nodiscard]] Post post(GridPoint cell, GridPoint beside, Post::Kind kind) const {
        return {id_of(cell).derive("post"), corner(cell), middle(beside), kind};
    }
};

/// The corner of a cell, as the cell whose north-west corner it is, that lies toward two steps at
/// right angles.
inline GridPoint corner_towards(GridPoint cell, GridPoint one, GridPoint other) {
    return cell + (one + other + 1) / 2;
}

}  // namespace undercroft
