#pragma once

#include <deque>

#include "engine/collision/foothold_map.h"

namespace undercroft {

enum class FloodOrder {
    breadth_first,  ///< It finds shortest ways.
    depth_first,    ///< It stays in one chunk for longer, and so is quicker over a whole level.
};

/// Spreads from `start` over the footholds that `marks` has no mark for.
///
/// `visit(here)` is called for each foothold that it comes to, and returns whether to go on.
/// `try_step(here, way, step)` is then called for each unmarked neighbour, where `way` is an index
/// into `grid_steps`. It returns the mark to enter that neighbour with, or 0 to leave it. Only firm
/// ground is entered.
template <typename Visit, typename TryStep>
void flood(WalkGrid& walk_grid, FootholdMap& marks, const Foothold& start, std::uint8_t start_mark,
           FloodOrder order, Visit visit, TryStep try_step) {
    const bool is_queue = order == FloodOrder::breadth_first;
    marks.set(start.sample, FootholdMap::band_of(start.height), start_mark);
    for (std::deque<Foothold> frontier{start}; !frontier.empty();) {
        const Foothold here = is_queue ? frontier.front() : frontier.back();
        is_queue ? frontier.pop_front() : frontier.pop_back();
        if (!visit(here)) {
            return;
        }
        for (std::size_t way = 0; way < grid_steps.size(); ++way) {
            const GridPoint sample = here.sample + grid_steps[way];
            if (marks.near(sample, here.height, step_height_m + 2 * skin_m) != 0) {
                continue;
            }
            const WalkGrid::Step step = walk_grid.step_to(sample, here.height);
            if (const std::uint8_t mark = try_step(here, way, step);
                mark != 0 && step.ground == WalkGrid::Ground::firm) {
                marks.set(sample, FootholdMap::band_of(step.to.height), mark);
                frontier.push_back(step.to);
            }
        }
    }
}

}  // namespace undercroft
