#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/random.h"

namespace undercroft {

class Timeline;

/// A maze as a graph. Its nodes are the even cells inside the outer wall, and each knows which of
/// the four ways out of it have been dug.
///
/// Nodes are numbered row by row, with a border of nodes that can never be dug, so that no step
/// needs a bounds test.
struct Passages {
    using Node = std::uint32_t;

    /// A step of digging: a node, and the index in `grid_steps` of the way into it.
    struct Step {
        Node node : 30;
        Node way : 2;
    };

    static constexpr std::uint8_t border = 0x10;

    /// `size` is odd, in cells.
    explicit Passages(GridPoint size);

    [[nodiscard]] Node beside(Node node, unsigned way) const { return node + strides[way]; }
    [[nodiscard]] bool is_dead_end(Node node) const {
        return ways[node] < border && std::has_single_bit(ways[node]);
    }

    /// The only way out of a dead end.
    [[nodiscard]] GridPoint way_out(Node node) const {
        return grid_steps[std::countr_zero(ways[node])];
    }

    /// In the layout, whose row and column 0 are the outer wall.
    [[nodiscard]] GridPoint cell_of(Node node) const {
        return GridPoint(node % row_length, node / row_length) * 2 - 1;
    }

    void join(Node node, unsigned way) {
        ways[node] |= 1U << way;
        ways[beside(node, way)] |= 1U << (way ^ 2);
    }

    GridPoint nodes;
    Node row_length;
    std::array<Node, 4> strides;
    std::vector<std::uint8_t> ways;  ///< A bit for each of `grid_steps`.
    std::vector<Step> order;         ///< Every node, in the order in which it was dug.
};

/// Digs a perfect maze: depth first from a random node, with an explicit stack.
///
/// `straightness` is the chance of going straight on where that is possible.
Passages dig_maze(GridPoint size, float straightness, Seed seed, Timeline* timeline);

/// The two nodes that are furthest apart in a perfect maze. Both are dead ends.
std::array<Passages::Node, 2> farthest_nodes(const Passages& maze);

/// Opens a way on from each dead end with the chance `braid`, which makes a loop. The nodes in
/// `spared` stay dead ends.
void braid_maze(Passages& maze, float braid, std::array<Passages::Node, 2> spared, Seed seed,
                Timeline* timeline);

}  // namespace undercroft
