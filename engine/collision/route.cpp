#include "engine/collision/route.h"

#include <algorithm>

#include "engine/collision/flood.h"

namespace undercroft {
namespace {

/// The longest straight, in samples, that is tried.
constexpr std::size_t longest_straight = 96;

/// How a foothold was reached: by which step, and from which band. Never 0.
std::uint8_t pack_arrival(std::size_t way, int bands_climbed) {
    return static_cast<std::uint8_t>(1 + way + grid_steps.size() * (bands_climbed + 1));
}

Foothold find_best(WalkGrid& walk_grid, const Foothold& start, const RouteSearch& search,
                   FootholdMap& arrivals) {
    const GridRect allowed = GridRect{start.sample, start.sample + 1}.grown(
        static_cast<int>(search.reach_m / WalkGrid::spacing_m));
    Foothold best = start;
    float best_score = std::numeric_limits<float>::lowest();
    const auto visit = [&](const Foothold& here) {
        if (const float score = search.score(walk_grid.position(here)); score > best_score) {
            best = here;
            best_score = score;
        }
        return best_score < search.enough;
    };
    const auto try_step = [&](const Foothold& here, std::size_t way, const WalkGrid::Step& step) {
        const Foothold& next = step.to;
        const bool is_open = step.ground == WalkGrid::Ground::firm &&
                             allowed.contains(next.sample) &&
                             (next.barrier == nullptr || search.may_pass(*next.barrier));
        return is_open ? pack_arrival(way, FootholdMap::band_of(next.height) -
                                               FootholdMap::band_of(here.height))
                       : 0;
    };
    flood(walk_grid, arrivals, start, pack_arrival(0, 0), FloodOrder::breadth_first, visit,
          try_step);
    return best;
}

std::vector<Foothold> retrace(WalkGrid& walk_grid, const Foothold& start, const Foothold& goal,
                              const FootholdMap& arrivals) {
    std::vector<GridPoint> samples;
    int band = FootholdMap::band_of(goal.height);
    for (GridPoint sample = goal.sample;
         sample != start.sample || band != FootholdMap::band_of(start.height);) {
        samples.push_back(sample);
        const int arrival = arrivals.get(sample, band) - 1;
        sample -= grid_steps[arrival % 4];
        band -= arrival / 4 - 1;
    }

    std::vector<Foothold> path{start};
    std::reverse(samples.begin(), samples.end());
    for (const GridPoint sample : samples) {
        path.push_back(walk_grid.step_to(sample, path.back().height).to);
    }
    return path;
}

}  // namespace

std::vector<glm::dvec3> find_route(WalkGrid& walk_grid, const Foothold& start,
                                   const RouteSearch& search) {
    FootholdMap arrivals(walk_grid.tiles());
    const Foothold goal = find_best(walk_grid, start, search, arrivals);
    const std::vector<Foothold> path = retrace(walk_grid, start, goal, arrivals);

    std::vector<glm::dvec3> route{walk_grid.position(start)};
    for (std::size_t here = 0; here + 1 < path.size();) {
        std::size_t stride = std::min(longest_straight, path.size() - 1 - here);
        while (stride > 1 && !walk_grid.is_straight_between(path[here], path[here + stride])) {
            stride = stride * 2 / 3;
        }
        here += stride;
        route.push_back(walk_grid.position(path[here]));
    }
    return route;
}

}  // namespace undercroft
