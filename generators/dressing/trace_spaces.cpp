#include "generators/dressing/trace_spaces.h"

namespace undercroft {
namespace {

enum class Edge { open, wall, doorway };

/// How far a corridor's lamp is taken to shine along it.
constexpr int outlook_cells = 3;

constexpr GridPoint west{-1, 0};
constexpr GridPoint north{0, -1};

/// What `cell` builds on its edge in the direction `step`.
Edge edge_of(const Layout& layout, GridPoint cell, GridPoint step) {
    const Cell here = layout.at(cell);
    const Cell there = layout.at(cell + step);
    if (here == Cell::solid) {
        return Edge::open;
    }
    if (there == Cell::solid) {
        return Edge::wall;
    }
    if (here == Cell::room) {
        return there == Cell::door ? Edge::doorway : Edge::open;
    }
    const bool is_lone_door = here == Cell::door && !layout.adjoins_room(cell);
    const GridPoint side = layout.at(cell + west) != Cell::solid ? west : north;
    return is_lone_door && step == side ? Edge::doorway : Edge::open;
}

bool is_built_between(const Layout& layout, GridPoint a, GridPoint b) {
    return edge_of(layout, a, b - a) != Edge::open || edge_of(layout, b, a - b) != Edge::open;
}

/// Which of the four cells round a cell's north-west corner builds the post there. A room's cell
/// comes first, so that a room knows of every pillar that stands in it.
std::optional<GridPoint> owner_of_corner(const Layout& layout, GridPoint corner) {
    std::optional<GridPoint> owner;
    for (const GridPoint cell : GridRect{corner - 1, corner + 1}) {
        if (layout.at(cell) == Cell::room || (!owner && layout.at(cell) != Cell::solid)) {
            owner = cell;
        }
    }
    return owner;
}

/// The straight stretch of corridor that a cell is in, along `axis`.
GridRect corridor_along(const Layout& layout, GridPoint cell, GridPoint axis) {
    const auto reach = [&](GridPoint step) {
        int cells = 0;
        for (; cells < outlook_cells; ++cells) {
            const Cell next = layout.at(cell + step * (cells + 1));
            if (next == Cell::solid || next == Cell::room) {
                break;
            }
        }
        return step * cells;
    };
    return {cell + reach(-axis), cell + reach(axis) + 1};
}

/// Collects one space, in a frame that starts at the cell `origin`.
class Tracer {
public:
    Tracer(const Layout& layout, Seed seed, Seed id, GridPoint origin)
        : layout_(layout),
          seed_(seed),
          origin_(origin),
          space_{.id = id, .origin = glm::vec2(origin) * cell_size_m} {}

    void set_room(const GridRect& cells) { space_.room = metres(cells); }

    void add_cell(GridPoint cell) {
        const Seed id = layout_.derive_at(seed_, cell);
        const Rect area = metres({cell, cell + 1});
        space_.slabs.push_back({id, area});
        for (const GridPoint corner : GridRect{cell, cell + 2}) {
            if (owner_of_corner(layout_, corner) == cell) {
                add_post(corner, area.centre());
            }
        }

        for (std::size_t facing = 0; facing < grid_steps.size(); ++facing) {
            const GridPoint step = -grid_steps[facing];
            const Edge edge = edge_of(layout_, cell, step);
            if (edge == Edge::open) {
                continue;
            }
            const GridPoint axis = glm::abs(GridPoint(step.y, step.x));
            space_.walls.push_back(
                {.id = id.derive(static_cast<std::int64_t>(facing)),
                 .middle = area.centre() + glm::vec2(step) * (cell_size_m / 2),
                 .length = cell_size_m,
                 .yaw = 90 * static_cast<float>(facing),
                 .doorway = edge == Edge::doorway ? std::optional(0.5F) : std::nullopt,
                 .must_pass = edge == Edge::doorway,
                 .outlook =
                     space_.room ? *space_.room : metres(corridor_along(layout_, cell, axis))});
        }
    }

    Space take() { return std::move(space_); }

private:
    /// Adds a post at a cell's north-west corner, if any edge is built there.
    void add_post(GridPoint cell, glm::vec2 anchor) {
        const bool northward = is_built_between(layout_, cell + north + west, cell + north);
        const bool southward = is_built_between(layout_, cell + west, cell);
        const bool westward = is_built_between(layout_, cell + north + west, cell + west);
        const bool eastward = is_built_between(layout_, cell + north, cell);
        if (northward || southward || westward || eastward) {
            const bool is_straight =
                northward == southward && westward == eastward && northward != westward;
            space_.posts.push_back({layout_.derive_at(seed_, cell).derive("post"),
                                    metres({cell, cell}).min, anchor, !is_straight});
        }
    }

    [[nodiscard]] Rect metres(const GridRect& cells) const {
        return {glm::vec2(cells.min - origin_) * cell_size_m,
                glm::vec2(cells.max - origin_) * cell_size_m};
    }

    const Layout& layout_;
    Seed seed_;
    GridPoint origin_;
    Space space_;
};

Space trace_room(const Layout& layout, const Room& room, Seed seed) {
    Tracer tracer(layout, seed, room.id, room.cells.min);
    tracer.set_room(room.cells);
    for (const GridPoint cell : room.cells) {
        tracer.add_cell(cell);
    }
    return tracer.take();
}

Space trace_corridors(const Layout& layout, const GridRect& area, Seed seed) {
    Tracer tracer(layout, seed, seed.derive("corridors"), area.min);
    for (const GridPoint cell : area) {
        if (layout.at(cell) == Cell::corridor || layout.at(cell) == Cell::door) {
            tracer.add_cell(cell);
        }
    }
    return tracer.take();
}

}  // namespace

std::vector<Space> trace_spaces(const Layout& layout, const GridRect& area, Seed seed) {
    std::vector<Space> spaces{trace_corridors(layout, area, seed)};
    for (const Room& room : layout.rooms) {
        if (!room.cells.clipped(area).empty()) {
            spaces.push_back(trace_room(layout, room, seed));
        }
    }
    return spaces;
}

}  // namespace undercroft
