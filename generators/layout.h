#pragma once

#include <string>
#include <vector>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace undercroft {

/// Every cell but a solid one can be walked on, and joins its four neighbours. The values are the
/// characters of a layout file's rows.
enum class Cell : char { solid = '#', room = '.', corridor = ',', door = '+' };

struct Room {
    Seed id;
    GridRect cells;  ///< The whole room, even where it runs off the layout's grid.
    std::string theme = "plain";

    bool operator==(const Room&) const = default;
};

struct Marker {
    std::string kind;
    GridPoint cell;

    bool operator==(const Marker&) const = default;
};

/// A level's plan, without art. Cell (0, 0) starts at the corner of the chunk `origin`.
struct Layout {
    ChunkCoord origin;
    Grid<Cell> cells;  ///< Empty for a level that is not on a grid.
    std::vector<Room> rooms;
    std::vector<Marker> markers;

    [[nodiscard]] Cell at(GridPoint point) const { return cells.value_or(point, Cell::solid); }

    [[nodiscard]] bool adjoins_room(GridPoint point) const {
        return std::any_of(grid_steps.begin(), grid_steps.end(),
                           [&](GridPoint step) { return at(point + step) == Cell::room; });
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
