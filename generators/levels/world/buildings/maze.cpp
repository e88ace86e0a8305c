#include "generators/levels/maze/passages.h"
#include "generators/levels/world/buildings/parts.h"

namespace undercroft {
namespace {

using Node = Passages::Node;

/// Out of doors there is no rock between the passages, so each node is one cell, and a wall stands
/// on each edge that was not dug through.
class Waller {
public:
    Waller(const Passages& maze, Seed id) : maze_(maze), side_(maze.nodes.x) {
        space.id = id;
        space.has_ceiling = false;
        space.theme = corridor_theme;
    }

    void add_cell(GridPoint cell) {
        const Seed id = space.id.derive(cell.x, cell.y);
        const glm::vec2 middle = corner_of(cell) + cell_size_m / 2;
        const Node node = node_of(cell);
        space.slabs.push_back({id, {corner_of(cell), corner_of(cell + 1)}});

        for (unsigned way = 0; way < grid_steps.size(); ++way) {
            const GridPoint step = grid_steps[way];
            const bool is_outer = maze_.ways[maze_.beside(node, way)] == Passages::border;
            if ((maze_.ways[node] >> way & 1) != 0 || (!is_outer && !owns_wall(cell, step))) {
                continue;
            }
            const bool is_gate = is_outer && step == GridPoint(0, 1) && cell.x == side_ / 2;
            const bool has_chest = cell == prize && step == -maze_.way_out(node);
            space.walls.push_back(
                {.id = id.derive(way),
                 .middle = middle + glm::vec2(step) * (cell_size_m / 2),
                 .length = cell_size_m,
                 .yaw = yaw_of(-step),
                 .doorway = is_gate ? std::optional(0.5F) : std::nullopt,
                 .must_pass = is_gate,
                 .is_beat = !is_gate && !has_chest && (cell.x + 2 * cell.y) % 5 == 0,
                 .has_chest = has_chest});
        }
    }

    /// In a perfect maze a wall ends at every corner.
    void add_post(GridPoint corner) {
        const bool is_outer = !GridRect{{1, 1}, {side_, side_}}.contains(corner);
        space.posts.push_back({space.id.derive("post").derive(corner.x, corner.y),
                               corner_of(corner), corner_of(corner),
                               is_outer ? Post::Kind::corner : Post::Kind::joint});
    }

    [[nodiscard]] Node node_of(GridPoint cell) const {
        return (cell.y + 1) * maze_.row_length + cell.x + 1;
    }
    [[nodiscard]] glm::vec2 corner_of(GridPoint cell) const {
        return (glm::vec2(cell) - static_cast<float>(side_) / 2) * cell_size_m;
    }

    Space space;
    GridPoint prize{};

private:
    /// A wall faces the cell that builds it. The prize's all face it.
    [[nodiscard]] bool owns_wall(GridPoint cell, GridPoint step) const {
        return cell == prize || (cell + step != prize && step.x + step.y > 0);
    }

    const Passages& maze_;
    int side_;
};

/// The last that a flood from the gate comes to, which is a dead end.
Node furthest_from(const Passages& maze, Node gate) {
    std::vector<std::pair<Node, Node>> flood{{gate, gate}};
    for (std::size_t next = 0; next < flood.size(); ++next) {
        const auto [node, from] = flood[next];
        for (unsigned way = 0; way < grid_steps.size(); ++way) {
            if ((maze.ways[node] >> way & 1) != 0 && maze.beside(node, way) != from) {
                flood.emplace_back(maze.beside(node, way), node);
            }
        }
    }
    return flood.back().first;
}

}  // namespace

void build_maze(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances) {
    // It is as large as leaves room in the circle for a turret off each corner.
    const int side = (static_cast<int>(site.radius * 1.414F / cell_size_m) - 3) | 1;
    const Passages maze =
        dig_maze(GridPoint(2 * side - 1), 0.2F, site.id.derive("digging"), nullptr);

    Waller waller(maze, site.id.derive("walls"));
    waller.prize = maze.cell_of(furthest_from(maze, waller.node_of({side / 2, side - 1}))) / 2;
    for (const GridPoint cell : GridRect{{0, 0}, GridPoint(side)}) {
        waller.add_cell(cell);
    }
    for (const GridPoint corner : GridRect{{0, 0}, GridPoint(side + 1)}) {
        if (corner.x % side != 0 || corner.y % side != 0) {
            waller.add_post(corner);
        }
    }
    add_space(waller.space, site_kit, instances);

    for (const GridPoint corner : GridRect{{0, 0}, {2, 2}}) {
        const glm::vec2 middle = waller.corner_of(corner * (side + 1) - 1) + cell_size_m / 2;
        add_turret(at_height(middle, 0), 2, site.id.derive("turret").derive(corner.x, corner.y),
                   site_kit, instances);
    }
}

}  // namespace undercroft
