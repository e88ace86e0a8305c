#include "engine/scene/walking/walk_map.h"

#include <algorithm>
#include <deque>

#include "engine/scene/walking/body.h"

namespace undercroft {

WalkMap::WalkMap(const Chunks& chunks, glm::dvec3 feet, float reach_m, float margin_m)
    : origin_(feet),
      free_(GridRect{{0, 0}, {1, 1}}.grown(static_cast<int>(reach_m / spacing_m)), 0) {
    std::vector<OrientedBox> boxes;
    gather_colliders(chunks, feet, reach_m + body_radius_m + margin_m, boxes);

    for (const OrientedBox& box : boxes) {
        if (is_underfoot(box) && box.top >= -step_height_m) {
            mark(box, skin_m, 1);
        }
    }
    for (const OrientedBox& box : boxes) {
        if (is_in_the_way(box)) {
            mark(box, body_radius_m + margin_m, 0);
        }
    }
}

glm::dvec3 WalkMap::position(GridPoint sample) const {
    return origin_ + glm::dvec3(at_height(glm::vec2(sample) * spacing_m, 0));
}

std::optional<GridPoint> WalkMap::nearest_free() const {
    if (is_free({0, 0})) {
        return GridPoint(0, 0);
    }

    std::optional<GridPoint> nearest;
    int least_square = std::numeric_limits<int>::max();
    for (const GridPoint sample : free_.area()) {
        const int square = sample.x * sample.x + sample.y * sample.y;
        if (square < least_square && is_free(sample)) {
            nearest = sample;
            least_square = square;
        }
    }
    return nearest;
}

std::vector<glm::dvec3> WalkMap::route_along(glm::vec2 direction) const {
    const std::optional<GridPoint> start = nearest_free();
    if (!start) {
        return {};
    }

    // Flood breadth first, noting the step by which each sample was reached.
    constexpr std::uint8_t unreached = grid_steps.size();
    Grid<std::uint8_t> reached_by(free_.area(), unreached);
    reached_by[*start] = 0;
    GridPoint goal = *start;
    for (std::deque<GridPoint> frontier{*start}; !frontier.empty(); frontier.pop_front()) {
        const GridPoint here = frontier.front();
        if (glm::dot(glm::vec2(here - goal), direction) > 0) {
            goal = here;
        }
        for (std::size_t step = 0; step < grid_steps.size(); ++step) {
            const GridPoint next = here + grid_steps[step];
            if (is_free(next) && reached_by[next] == unreached) {
                reached_by[next] = static_cast<std::uint8_t>(step);
                frontier.push_back(next);
            }
        }
    }

    // Trace back from the goal, keeping a waypoint only where the line of sight breaks.
    std::vector<glm::dvec3> route{position(goal)};
    GridPoint waypoint = goal;
    for (GridPoint here = goal; here != *start;) {
        const GridPoint before = here - grid_steps[reached_by[here]];
        if (!is_free_between(waypoint, before)) {
            waypoint = here;
            route.push_back(position(here));
        }
        here = before;
    }
    route.push_back(position(*start));
    std::reverse(route.begin(), route.end());
    return route;
}

void WalkMap::mark(const OrientedBox& box, float margin_m, std::uint8_t value) {
    const Rect area = on_plan(box.bounds()).grown(margin_m);
    const GridRect samples{GridPoint(glm::floor(area.min / spacing_m)),
                           GridPoint(glm::ceil(area.max / spacing_m)) + 1};
    for (const GridPoint sample : samples.clipped(free_.area())) {
        if (box.distance_to(glm::vec2(sample) * spacing_m) < margin_m) {
            free_[sample] = value;
        }
    }
}

bool WalkMap::is_free_between(GridPoint from, GridPoint to) const {
    const GridPoint span = glm::abs(to - from);
    const int probes = 2 * std::max(span.x, span.y);
    for (int i = 1; i < probes; ++i) {
        const glm::vec2 point = glm::mix(glm::vec2(from), glm::vec2(to), float(i) / float(probes));
        if (!is_free(glm::floor(point)) || !is_free(glm::ceil(point))) {
            return false;
        }
    }
    return true;
}

std::optional<glm::dvec3> nearest_standing_place(const Chunks& chunks, glm::dvec3 feet) {
    for (const double height : {feet.y, 0.0}) {
        feet.y = height;
        if (WalkMap(chunks, feet, 0, -2 * skin_m).is_free({0, 0})) {
            return feet;
        }
    }

    // Look for elbow room first, so as not to land in a nook behind the furniture.
    for (const float margin_m : {0.6F, 0.0F}) {
        const WalkMap map(chunks, feet, chunk_size_m, margin_m);
        if (const std::optional<GridPoint> sample = map.nearest_free()) {
            return map.position(*sample);
        }
    }
    return std::nullopt;
}

}  // namespace undercroft
