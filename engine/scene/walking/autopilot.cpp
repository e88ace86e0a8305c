#include "engine/scene/walking/autopilot.h"

#include <algorithm>

#include "engine/scene/chunk_streamer.h"
#include "engine/scene/walking/walk_map.h"

namespace undercroft {
namespace {

constexpr float margin_m = 0.05F;
constexpr float arrived_within_m = 0.02F;
constexpr double least_progress_m = 1;

/// The golden angle: successive turns by it never repeat a bearing.
constexpr float turn_degrees = 137.5F;
constexpr int max_turns = 8;

}  // namespace

double Autopilot::advance(Walker& walker, const ChunkStreamer& chunks, double metres) {
    if (route_.empty()) {
        plan(walker, chunks.resident());
    }

    double walked = 0;
    while (!route_.empty() && metres > 0) {
        const glm::dvec3 from = walker.feet();
        const glm::vec2 way = on_plan(route_.back() - from);
        if (glm::length(way) < arrived_within_m) {
            route_.pop_back();
            continue;
        }

        const double leg = std::min<double>(metres, glm::length(way));
        yaw_ = yaw_towards(way);
        walker.advance(chunks, glm::normalize(way) * speed, leg / speed);

        const double went = glm::length(on_plan(walker.feet() - from));
        walked += went;
        metres -= leg;
        if (went < leg / 2) {
            route_.clear();  // Something that the map did not show is in the way.
        }
    }
    return walked;
}

void Autopilot::plan(const Walker& walker, const Chunks& chunks) {
    const WalkMap map(chunks, walker.feet(), chunk_size_m, margin_m);
    for (int turn = 0; turn < max_turns; ++turn) {
        const glm::vec2 direction = Heading::from_yaw(bearing_).forward();
        route_ = map.route_along(direction);
        std::reverse(route_.begin(), route_.end());
        if (!route_.empty() &&
            glm::dot(on_plan(route_.front() - walker.feet()), direction) >= least_progress_m) {
            return;
        }
        bearing_ = wrap_degrees(bearing_ + turn_degrees);
    }
}

}  // namespace undercroft
