#include "generators/levels/maze/passages.h"

#include "generators/level/timeline.h"

namespace undercroft {
namespace {

using Node = Passages::Node;

constexpr float digging_duration = 6;

/// For each set of ways, its members in order.
constexpr auto members = [] {
    std::array<std::array<std::uint8_t, 4>, 16> table{};
    for (unsigned set = 0; set < table.size(); ++set) {
        for (std::uint8_t way = 0, count = 0; way < 4; ++way) {
            if ((set >> way & 1) != 0) {
                table[set][count++] = way;
            }
        }
    }
    return table;
}();

constexpr std::array<std::uint8_t, 16> member_counts{0, 1, 1, 2, 1, 2, 2, 3,
                                                     1, 2, 2, 3, 2, 3, 3, 4};

unsigned pick_from(unsigned set, Random& random) {
    return members[set][random.index(member_counts[set])];
}

template <typename Test>
unsigned ways_where(const Passages& maze, Node node, Test test) {
    return unsigned{test(maze.beside(node, 0))} | unsigned{test(maze.beside(node, 1))} << 1 |
           unsigned{test(maze.beside(node, 2))} << 2 | unsigned{test(maze.beside(node, 3))} << 3;
}

/// Draws a node and the cell that leads into it.
void draw_step(Timeline& timeline, const Passages& maze, Passages::Step step, const Ink& ink) {
    const GridPoint cell = maze.cell_of(step.node);
    const bool is_first = step.node == maze.order.front().node;
    timeline.draw(PlanMark::patch(
        0, GridRect::spanning(cell, is_first ? cell : cell - grid_steps[step.way]), ink));
}

}  // namespace

Passages::Passages(GridPoint size)
    : nodes((size + 1) / 2),
      row_length(static_cast<Node>(nodes.x + 2)),
      strides{row_length, 1, -row_length, -Node{1}},
      ways(std::size_t{row_length} * (nodes.y + 2), border) {
    for (int row = 1; row <= nodes.y; ++row) {
        std::fill_n(&ways[row * row_length + 1], nodes.x, 0);
    }
}

Passages dig_maze(GridPoint size, float straightness, Seed seed, Timeline* timeline) {
    Passages maze(size);
    Random random(seed);
    const int column = random.between(1, maze.nodes.x);
    const int row = random.between(1, maze.nodes.y);
    const auto is_rock = [ways = maze.ways.data()](Node node) { return ways[node] == 0; };
    const auto record = [&](Passages::Step step, const Ink& ink) {
        if (timeline != nullptr) {
            timeline->step("Digging", digging_duration);
            draw_step(*timeline, maze, step, ink);
        }
    };

    std::vector<Passages::Step> stack{{row * maze.row_length + column, 0}};
    maze.order.reserve(static_cast<std::size_t>(maze.nodes.x) * maze.nodes.y);
    maze.order.push_back(stack.back());
    record(stack.back(), inks::fresh);

    while (!stack.empty()) {
        const Passages::Step here = stack.back();
        const unsigned into_rock = ways_where(maze, here.node, is_rock);
        if (into_rock == 0) {
            record(here, inks::corridor);
            stack.pop_back();
            continue;
        }

        // Picking among the ways that are left is the same as trying all four in shuffled order.
        const bool goes_straight =
            straightness > 0 && (into_rock >> here.way & 1) != 0 && random.chance(straightness);
        const unsigned way = goes_straight ? here.way : pick_from(into_rock, random);
        const Passages::Step next{maze.beside(here.node, way), way};
        maze.join(here.node, way);
        maze.order.push_back(next);
        stack.push_back(next);
        record(next, inks::fresh);
    }
    return maze;
}

std::array<Node, 2> farthest_nodes(const Passages& maze) {
    // Going through the nodes backward finishes each branch before the node that it leaves from.
    struct Branch {
        Node length = 0;
        Node tip = 0;
    };
    std::vector<Branch> longest(maze.ways.size());
    const auto branch_from = [&](Node node) {
        return longest[node].length > 0 ? longest[node] : Branch{0, node};
    };

    std::array<Node, 2> ends{};
    Node farthest = 0;
    for (std::size_t i = maze.order.size() - 1; i > 0; --i) {
        const Passages::Step step = maze.order[i];
        const Node parent = maze.beside(step.node, step.way ^ 2);
        const Branch own{branch_from(step.node).length + 1, branch_from(step.node).tip};
        const Branch other = branch_from(parent);
        if (own.length + other.length > farthest) {
            farthest = own.length + other.length;
            ends = {other.tip, own.tip};
        }
        longest[parent] = own.length > other.length ? own : other;
    }
    return ends;
}

void braid_maze(Passages& maze, float braid, std::array<Node, 2> spared, Seed seed,
                Timeline* timeline) {
    const auto may_join = [&](Node node) {
        return maze.ways[node] != Passages::border && node != spared[0] && node != spared[1];
    };

    for (Node node = 0; node < maze.ways.size() && braid > 0; ++node) {
        if (!maze.is_dead_end(node) || !may_join(node)) {
            continue;
        }

        // Joining two dead ends removes both with one loop.
        Random random(seed.derive(node));
        const unsigned walled = ways_where(maze, node, may_join) & ~unsigned{maze.ways[node]};
        const unsigned to_dead_ends =
            walled & ways_where(maze, node, [&](Node other) { return maze.is_dead_end(other); });
        if (!random.chance(braid) || walled == 0) {
            continue;
        }
        const unsigned way = pick_from(to_dead_ends != 0 ? to_dead_ends : walled, random);
        maze.join(node, way);

        if (timeline != nullptr) {
            const GridPoint cell = maze.cell_of(node) + grid_steps[way];
            timeline->step("Braiding");
            timeline->draw(PlanMark::patch(0, {cell, cell + 1}, {inks::loop.colour}));
        }
    }
}

}  // namespace undercroft
