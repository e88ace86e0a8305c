#include "generators/levels/world/routes.h"

#include <set>

namespace undercroft {
namespace {

int street_near(const Ward& ward, glm::vec2 place) {
    int nearest = 0;
    float least = std::numeric_limits<float>::max();
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const Plot& plot = ward.plots[vertex];
        const float distance = glm::distance(ward.grid->place(vertex), place);
        if (plot.is_public() && !plot.is_taken() && distance < least) {
            nearest = vertex;
            least = distance;
        }
    }
    return nearest;
}

GridPoint open_cell_near(const IndoorPlan& layout, glm::dvec3 place) {
    const glm::vec2 wanted = on_plan(place - layout.origin.corner());
    GridPoint nearest{};
    float least = std::numeric_limits<float>::max();
    for (const GridPoint cell : layout.area()) {
        const float distance = glm::distance(on_plan(Place{0, cell}.middle()), wanted);
        if (layout.is_open(0, cell) && layout.at(0, cell) != Cell::stairs && distance < least) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

Waypoints within_rectangle(const WorldLayers& layers, glm::dvec3 from, glm::dvec3 to) {
    // Any rectangle of the depths is connected.
    const IndoorPlan layout = layers.plan_below(
        ChunkRange::around(ChunkCoord::containing(from), 0).including(ChunkCoord::containing(to)));
    const GridPoint goal = open_cell_near(layout, to);
    Grid<GridPoint> onward(layout.area(), {});
    std::vector<GridPoint> flood{goal};
    for (std::size_t next = 0; next < flood.size(); ++next) {
        for (const GridPoint step : grid_steps) {
            const GridPoint cell = flood[next] + step;
            if (layout.is_open(0, cell) && cell != goal && onward[cell] == GridPoint(0)) {
                onward[cell] = -step;
                flood.push_back(cell);
            }
        }
    }

    // Rooms are left to the walker, who can see their furniture, unless one takes long to cross.
    constexpr int longest_gap_cells = 10;
    Waypoints way;
    int gap = longest_gap_cells;
    for (GridPoint cell = open_cell_near(layout, from); onward[cell] != GridPoint(0);
         cell += onward[cell]) {
        if (layout.at(0, cell) != Cell::room || ++gap > longest_gap_cells) {
            way.push_back(layout.origin.corner() + glm::dvec3(Place{0, cell}.middle()) +
                          glm::dvec3(0, layout.top_floor_m, 0));
            gap = 0;
        }
    }
    return way;
}

double length_of(const Road& road) {
    double length = 0;
    for (std::size_t i = 1; i < road.points.size(); ++i) {
        length += glm::distance(road.points[i - 1].position, road.points[i].position);
    }
    return length;
}

}  // namespace

glm::dvec3 nearest_street(const Site& town, const Ward& ward, glm::dvec2 place) {
    return town.in_world(ward.grid->place(street_near(ward, place - town.centre)));
}

Waypoints by_street(const Site& town, const Ward& ward, glm::dvec2 from, glm::dvec2 to) {
    // The flood runs backward, so that the way can be read off from the front.
    std::vector<int> onward(ward.plots.size(), -1);
    std::vector<int> flood{street_near(ward, to - town.centre)};
    onward[flood.front()] = flood.front();
    for (std::size_t next = 0; next < flood.size(); ++next) {
        for (const QuadGrid::Wedge& wedge : ward.grid->wedges(flood[next])) {
            if (const int other = wedge.corners[1];
                onward[other] < 0 && ward.plots[other].is_public()) {
                onward[other] = flood[next];
                flood.push_back(other);
            }
        }
    }

    Waypoints way;
    for (int vertex = street_near(ward, from - town.centre); vertex >= 0;
         vertex = vertex == flood.front() ? -1 : onward[vertex]) {
        if (!ward.plots[vertex].is_taken()) {
            way.push_back(town.in_world(ward.grid->place(vertex)));
        }
    }
    return way;
}

Waypoints by_road(const Road& road, const Site& from) {
    Waypoints way;
    for (std::size_t i = 1; i + 1 < road.points.size(); ++i) {
        way.push_back(road.in_world(i));
        if (road.points[i].is_bridge) {
            way.push_back((road.in_world(i) + road.in_world(i + 1)) / 2.0);
        }
    }
    if (road.from != from.id) {
        std::reverse(way.begin(), way.end());
    }
    return way;
}

Waypoints by_corridor(const WorldLayers& layers, glm::dvec3 from, glm::dvec3 to) {
    // A long way is found in stages, so that the work grows only as its length.
    constexpr double stage_m = 450;
    const int stages = 1 + static_cast<int>(glm::distance(from, to) / stage_m);
    Waypoints way;
    for (int stage = 1; stage <= stages; ++stage) {
        const Waypoints more =
            within_rectangle(layers, way.empty() ? from : way.back(),
                             stage == stages ? to : glm::mix(from, to, double(stage) / stages));
        way.insert(way.end(), more.begin(), more.end());
    }
    return way;
}

std::vector<RoadLayer::Branch> roads_to(const RoadLayer& roads, const Site& from,
                                        const std::function<bool(const Site&)>& is_wanted,
                                        double limit_m) {
    // Dijkstra's algorithm. There are so few sites that each carries its whole way.
    std::multimap<double, std::vector<RoadLayer::Branch>> open{{0, {}}};
    std::set<std::uint64_t> done;
    while (!open.empty() && open.begin()->first <= limit_m) {
        const auto next = open.extract(open.begin());
        const std::vector<RoadLayer::Branch>& way = next.mapped();
        const Site& here = way.empty() ? from : way.back().to;
        if (!done.insert(here.id.bits()).second) {
            continue;
        }
        if (!way.empty() && is_wanted(here)) {
            return way;
        }
        for (const RoadLayer::Branch& branch : roads.from(here)) {
            open.emplace(next.key() + length_of(*branch.road), way)->second.push_back(branch);
        }
    }
    return {};
}

}  // namespace undercroft
