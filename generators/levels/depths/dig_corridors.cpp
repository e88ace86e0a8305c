#include "generators/levels/depths/dig_corridors.h"

#include <limits>
#include <queue>

namespace undercroft {
namespace {

// The costs of digging. They only make corridors shapely, and a way always exists.
constexpr int cell_cost = 10;
constexpr int hardness_spread = 9;
constexpr int turn_cost = 8;
constexpr int border_cost =
    70;  // In the first row and column, where the neighbour may be digging alongside.
constexpr int grazing_cost = 100;  // Running along a room or corridor would take its wall away.

constexpr int bedrock =
    -1;  // Only about round rooms and stairs, which have free rock all round that.
constexpr int unreached = std::numeric_limits<int>::max();

/// A short cut must save at least this walk, and graze nothing.
constexpr int least_detour_cells = 11;
constexpr int short_cut_budget = grazing_cost - 1;

class Digger {
public:
    Digger(Grid<Cell>& cells, std::span<const Gate> gates, std::span<const Room> rooms, Seed seed)
        : cells_(cells), chunk_(cells.area().grown(-1)), hardness_(chunk_, 0) {
        Random random(seed);
        for (const GridPoint cell : chunk_) {
            const bool on_border = cell.x == chunk_.min.x || cell.y == chunk_.min.y;
            hardness_[cell] =
                cell_cost + random.between(0, hardness_spread) + (on_border ? border_cost : 0);
        }
        for (const Room& room : rooms) {
            if (room.shape == Shape::round) {
                shield(room);
            }
        }
        for (const Gate& gate : gates) {
            for (const GridPoint cell : {gate.inside, gate.outside}) {
                cells_[cell] = is_open(cell) ? cells_[cell] : Cell::corridor;
            }
        }
    }

    [[nodiscard]] const GridRect& chunk() const { return chunk_; }

    void spare(const GridRect& rock) {
        for (const GridPoint cell : rock) {
            hardness_[cell] = is_open(cell) ? hardness_[cell] : bedrock;
        }
    }

    /// How many steps each cell is from `from`, walking within the chunk.
    [[nodiscard]] Grid<int> steps_from(const GridRect& from) const {
        Grid<int> steps(chunk_, unreached);
        std::vector<GridPoint> queue;
        for (const GridPoint cell : from) {
            if (is_open(cell)) {
                steps[cell] = 0;
                queue.push_back(cell);
            }
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const GridPoint here = queue[next];
            for (const GridPoint step : grid_steps) {
                if (chunk_.contains(here + step) && is_open(here + step) &&
                    steps[here + step] == unreached) {
                    steps[here + step] = steps[here] + 1;
                    queue.push_back(here + step);
                }
            }
        }
        return steps;
    }

    /// Digs the cheapest way through rock from an open cell at most `from_at_most` steps out to one
    /// at least `to_at_least` steps out, by Dijkstra's algorithm over (cell, direction). False if
    /// there is none within the budget.
    bool dig(const Grid<int>& steps, int from_at_most, int to_at_least, int budget) {
        std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
        for (const GridPoint cell : chunk_) {
            for (int direction = 0; direction < 4 && steps[cell] <= from_at_most; ++direction) {
                const GridPoint next = cell + grid_steps[direction];
                if (can_enter(next) && !is_open(next)) {
                    heads.push({0, next.x, next.y, direction, from_start});
                }
            }
        }

        Grid<std::array<int, 4>> came_by(chunk_, {unreached, unreached, unreached, unreached});
        while (!heads.empty() && heads.top().cost <= budget) {
            const Head head = heads.top();
            heads.pop();
            const GridPoint here(head.x, head.z);
            if (came_by[here][head.direction] != unreached) {
                continue;
            }
            came_by[here][head.direction] = head.previous;

            if (is_open(here) && steps[here] >= to_at_least) {
                carve(here, head.direction, came_by);
                return true;
            }
            if (is_open(here)) {
                continue;
            }
            for (const int turn : {0, 1, 3}) {
                const int direction = (head.direction + turn) % 4;
                const GridPoint next = here + grid_steps[direction];
                if (can_enter(next)) {
                    heads.push({head.cost + cost_of(here, head.direction, direction), next.x,
                                next.y, direction, head.direction});
                }
            }
        }
        return false;
    }

private:
    static constexpr int from_start = 4;

    /// A tunnel about to enter a cell. Every member takes part in the order, so ties break the same
    /// way in any standard library.
    struct Head {
        int cost;
        int x;
        int z;
        int direction;
        int previous;  ///< The direction in which it entered the cell before.
        auto operator<=>(const Head&) const = default;
    };

    [[nodiscard]] bool is_open(GridPoint cell) const { return cells_[cell] != Cell::solid; }

    [[nodiscard]] bool can_enter(GridPoint cell) const {
        return hardness_.value_or(cell, bedrock) != bedrock;
    }

    /// A round room's wall cuts through the rock about it, which is dug only at the ends of its
    /// axes.
    void shield(const Room& room) {
        const GridPoint middle = room.bounds.min + room.bounds.size() / 2;
        for (const GridPoint cell : room.bounds.grown(1).clipped(chunk_)) {
            if (!is_open(cell) && cell.x != middle.x && cell.y != middle.y) {
                hardness_[cell] = bedrock;
            }
        }
    }

    [[nodiscard]] int cost_of(GridPoint cell, int entering, int leaving) const {
        int cost = hardness_[cell] + (entering != leaving ? turn_cost : 0);
        for (int side = 0; side < 4; ++side) {
            const bool is_on_the_way = side == leaving || side == (entering + 2) % 4;
            cost += !is_on_the_way && is_open(cell + grid_steps[side]) ? grazing_cost : 0;
        }
        return cost;
    }

    void carve(GridPoint cell, int direction, const Grid<std::array<int, 4>>& came_by) {
        while (came_by[cell][direction] != from_start) {
            const int previous = came_by[cell][direction];
            cell -= grid_steps[direction];
            cells_[cell] = Cell::corridor;
            direction = previous;
        }
    }

    Grid<Cell>& cells_;
    GridRect chunk_;
    Grid<int> hardness_;
};

}  // namespace

void dig_corridors(Grid<Cell>& cells, std::span<const Gate> gates, std::span<const Room> rooms,
                   const GridRect& spared, float loops, Seed seed) {
    Digger digger(cells, gates, rooms, seed.derive("rock"));
    digger.spare(spared);

    // Prim's algorithm: join whatever is nearest to the part that is already connected.
    const GridRect root{gates.front().inside, gates.front().inside + 1};
    while (digger.dig(digger.steps_from(root), unreached - 1, unreached, unreached)) {
    }

    for (const Room& room : rooms) {
        const GridRect part = room.bounds.clipped(digger.chunk());
        if (!part.empty() &&
            Random(seed.derive(static_cast<std::int64_t>(room.id.bits()))).chance(loops)) {
            digger.dig(digger.steps_from(part), 0, least_detour_cells, short_cut_budget);
        }
    }
}

}  // namespace undercroft
