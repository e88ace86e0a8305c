#include "generators/indoor/tracing/trace_corridors.h"

namespace undercroft {
namespace {

enum class Edge { open, wall, doorway };

/// A corridor has a beat this often, on each side in turn.
constexpr int beat_cells = 3;

constexpr GridPoint west{-1, 0};
constexpr GridPoint north{0, -1};

bool is_passage(Cell cell) {
    return cell == Cell::corridor || cell == Cell::door || cell == Cell::breach;
}

/// What a cell that is not a room's builds on its edge in the direction `step`.
Edge edge_of(const CellFrame& frame, GridPoint cell, GridPoint step) {
    const Cell here = frame.at(cell);
    if (here == Cell::solid) {
        return Edge::open;
    }
    if (frame.at(cell + step) == Cell::solid) {
        return Edge::wall;
    }
    if (here != Cell::door || frame.layout.step_to_room(frame.floor, cell)) {
        return Edge::open;
    }
    // A doorway needs a wall to meet at each end.
    const auto has_wall_at = [&](GridPoint side) {
        return frame.at(cell + side) == Cell::solid || frame.at(cell + step + side) == Cell::solid;
    };
    const bool is_its_edge = step == (frame.at(cell + west) != Cell::solid ? west : north);
    return is_its_edge && has_wall_at(across(step)) && has_wall_at(-across(step)) ? Edge::doorway
                                                                                  : Edge::open;
}

bool is_built_between(const CellFrame& frame, GridPoint a, GridPoint b) {
    return edge_of(frame, a, b - a) != Edge::open || edge_of(frame, b, a - b) != Edge::open;
}

/// Which of the four cells round a cell's north-west corner builds the post there. None does if one
/// is a room's, since a room must know of every pillar that stands in it.
std::optional<GridPoint> owner_of_corner(const CellFrame& frame, GridPoint corner) {
    std::optional<GridPoint> owner;
    for (const GridPoint cell : GridRect{corner - 1, corner + 1}) {
        if (frame.at(cell) == Cell::room) {
            return std::nullopt;
        }
        owner = !owner && is_passage(frame.at(cell)) ? cell : owner;
    }
    return owner;
}

/// The kind of post at a cell's north-west corner, if any edge is built there.
std::optional<Post::Kind> post_at(const CellFrame& frame, GridPoint cell) {
    const bool northward = is_built_between(frame, cell + north + west, cell + north);
    const bool southward = is_built_between(frame, cell + west, cell);
    const bool westward = is_built_between(frame, cell + north + west, cell + west);
    const bool eastward = is_built_between(frame, cell + north, cell);
    if (!northward && !southward && !westward && !eastward) {
        return std::nullopt;
    }
    const bool is_straight =
        northward == southward && westward == eastward && northward != westward;
    return is_straight ? Post::Kind::joint : Post::Kind::corner;
}

bool is_on_beat(const CellFrame& frame, GridPoint cell, GridPoint facing) {
    const ChunkCoord origin = frame.layout.origin;
    const std::int64_t along =
        facing.x == 0 ? origin.x * chunk_cells + cell.x : origin.z * chunk_cells + cell.y;
    return (along + (facing.x + facing.y > 0 ? 0 : beat_cells)) % (2 * beat_cells) == 0;
}

void add_walls(const CellFrame& frame, GridPoint cell, const Nearby& nearby, Space& space) {
    for (const GridPoint facing : grid_steps) {
        const Edge edge = edge_of(frame, cell, -facing);
        if (edge == Edge::open) {
            continue;
        }
        WallRun& run = space.walls.emplace_back(frame.wall(cell, facing));
        if (edge == Edge::doorway) {
            run.doorway = 0.5F;
            run.must_pass = true;
        } else {
            run.has_chest = nearby.has_chest({frame.floor, cell}, facing);
            run.is_bare = frame.at(cell) == Cell::door;
            run.is_beat = !run.is_bare && is_on_beat(frame, cell, facing);
        }
    }
}

}  // namespace

Space trace_corridors(const CellFrame& frame, const GridRect& area, const Nearby& nearby) {
    Space space = frame.empty_space(frame.seed.derive("corridors"));
    space.theme = corridor_theme;

    for (const GridPoint cell : area) {
        if (!is_passage(frame.at(cell))) {
            continue;
        }
        space.slabs.push_back(frame.slab(cell));
        if (frame.at(cell) == Cell::breach) {
            space.dug.push_back(frame.slab(cell));
        }
        add_walls(frame, cell, nearby, space);
        for (const GridPoint corner : GridRect{cell, cell + 2}) {
            if (owner_of_corner(frame, corner) != cell) {
                continue;
            }
            if (const std::optional<Post::Kind> kind = post_at(frame, corner)) {
                space.posts.push_back(frame.post(corner, cell, *kind));
            }
        }
    }
    return space;
}

}  // namespace undercroft
