#include "generators/levels/world/road_path.h"

#include <optional>
#include <queue>
#include <utility>

#include "generators/levels/world/parameters.h"

namespace undercroft {
namespace {

/// A king's moves and a knight's, which make gentler bends than a king's alone.
constexpr std::array<GridPoint, 16> moves{{{1, 0},
                                           {2, 1},
                                           {1, 1},
                                           {1, 2},
                                           {0, 1},
                                           {-1, 2},
                                           {-1, 1},
                                           {-2, 1},
                                           {-1, 0},
                                           {-2, -1},
                                           {-1, -1},
                                           {-1, -2},
                                           {0, -1},
                                           {1, -2},
                                           {1, -1},
                                           {2, -1}}};

constexpr float driest_wet_m = world_sea_m + 0.35F;
constexpr float highest_bank_m = 1.8F;
constexpr float grade_cost = 110;
constexpr float bridge_metre_cost = 2.5F;
constexpr float bridge_cost = 70;

/// The cosine of the sharpest turn onto a bridge, or off it.
constexpr float straight_enough = 0.68F;

/// It gives up on a way that would cost this many times the straight distance.
constexpr float dearest = 5;

class Search {
public:
    Search(const Grid<float>& heights, const Grid<float>& extra_costs, GridPoint goal)
        : heights_(heights), extra_costs_(extra_costs), goal_(goal), nodes_(heights.area(), {}) {}

    std::vector<RoadNode> run(GridPoint start) {
        const float limit = dearest * metres_between(start, goal_) + 200;
        reach(start, {0, start});
        while (!open_.empty() && open_.top().estimate < limit) {
            const GridPoint here(open_.top().x, open_.top().z);
            open_.pop();
            if (here == goal_) {
                return retrace(start);
            }
            if (!std::exchange(nodes_[here].is_done, true)) {
                for (const GridPoint move : moves) {
                    try_move(here, move);
                }
            }
        }
        return {};
    }

private:
    struct Node {
        float cost = std::numeric_limits<float>::max();
        GridPoint from{};
        bool by_bridge = false;
        bool is_done = false;
    };

    /// Every member takes part in the order, so ties break alike in any standard library.
    struct Open {
        float estimate;
        int x;
        int z;

        auto operator<=>(const Open&) const = default;
    };

    static float metres_between(GridPoint a, GridPoint b) {
        return glm::length(glm::vec2(b - a)) * road_grid_m;
    }

    [[nodiscard]] bool is_allowed(GridPoint node) const {
        return extra_costs_.value_or(node, -1) >= 0;
    }
    [[nodiscard]] bool is_wet(GridPoint node) const { return heights_[node] < driest_wet_m; }

    /// Whether the nodes that a move passes between are allowed, and how many of them are wet.
    [[nodiscard]] std::optional<int> wet_beside(GridPoint from, GridPoint move) const {
        const GridPoint first = from + move / 2;
        const GridPoint second = from + move - move / 2;
        if (!is_allowed(from + move) || !is_allowed(first) || !is_allowed(second)) {
            return std::nullopt;
        }
        return int{is_wet(first)} + int{is_wet(second)} + int{is_wet(from + move)};
    }

    void try_move(GridPoint here, GridPoint move) {
        const GridPoint next = here + move;
        const std::optional<int> wet = wet_beside(here, move);
        const bool goes_on = here != nodes_[here].from &&
                             glm::dot(glm::normalize(glm::vec2(here - nodes_[here].from)),
                                      glm::normalize(glm::vec2(move))) > straight_enough;
        if ((nodes_[here].by_bridge || wet > 0) && !goes_on) {
            return;
        }
        if (wet == 0 && !nodes_[next].is_done) {
            const float length = metres_between(here, next);
            const float grade = std::abs(heights_[next] - heights_[here]) / length;
            if (grade <= steepest_road) {
                reach(next, {nodes_[here].cost +
                                 length * (1 + grade_cost * grade * grade + extra_costs_[next]),
                             here});
            }
        } else if (wet > 0 && is_wet(next) && heights_[here] < highest_bank_m &&
                   !nodes_[here].by_bridge) {
            try_bridge(here, move);
        }
    }

    void try_bridge(GridPoint here, GridPoint move) {
        for (GridPoint last = here + move; wet_beside(last, move); last += move) {
            const GridPoint next = last + move;
            const float length = metres_between(here, next);
            if (length > longest_bridge_m) {
                return;
            }
            if (!is_wet(next)) {
                if (heights_[next] < highest_bank_m) {
                    reach(next, {nodes_[here].cost + bridge_cost + length * bridge_metre_cost, here,
                                 true});
                }
                return;
            }
        }
    }

    void reach(GridPoint node, const Node& way) {
        if (way.cost < nodes_[node].cost && !nodes_[node].is_done) {
            nodes_[node] = way;
            open_.push({way.cost + metres_between(node, goal_), node.x, node.y});
        }
    }

    [[nodiscard]] std::vector<RoadNode> retrace(GridPoint start) const {
        std::vector<RoadNode> way{{goal_}};
        while (way.back().node != start) {
            const Node& node = nodes_[way.back().node];
            way.push_back({node.from, node.by_bridge});
        }
        std::reverse(way.begin(), way.end());
        return way;
    }

    const Grid<float>& heights_;
    const Grid<float>& extra_costs_;
    GridPoint goal_;
    Grid<Node> nodes_;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
};

}  // namespace

std::vector<RoadNode> find_road_path(const Grid<float>& heights, const Grid<float>& extra_costs,
                                     GridPoint from, GridPoint to) {
    return Search(heights, extra_costs, to).run(from);
}

}  // namespace undercroft
