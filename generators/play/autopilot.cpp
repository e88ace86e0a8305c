#include "generators/play/autopilot.h"

#include <algorithm>

#include "engine/collision/route.h"
#include "engine/scene/chunk_streamer.h"

namespace undercroft {
namespace {

constexpr float waypoint_within_m = 0.02F;
constexpr double least_progress_m = 1;

/// Doors and keys get a turn at least this often.
constexpr double longest_leg_m = 0.5;

/// It goes this much nearer to a key or the goal than it needs to.
constexpr float to_spare_m = 0.4F;

/// The golden angle: successive turns by it never repeat a bearing.
constexpr float turn_degrees = 137.5F;
constexpr int max_turns = 8;

/// A waypoint may be inside something, or be given up.
constexpr float at_waypoint_m = 1.2F;
constexpr int tries_a_waypoint = 3;

/// How much further than to a waypoint a way to it may go.
constexpr float straying_m = 32;

/// Measured so that a place on another storey is far off.
float gap_between(glm::dvec3 feet, glm::dvec3 waypoint) {
    const glm::vec3 offset = waypoint - feet;
    return glm::length(on_plan(offset)) + 10 * std::max(std::abs(offset.y) - body_height_m, 0.0F);
}

/// The goal, or else the nearest key that is not held yet.
RouteSearch errand(glm::dvec3 goal, const Chunks& level, const Playthrough& progress) {
    std::vector<glm::dvec3> keys;
    for (const auto& [chunk, scene] : level) {
        for (const Actor& key : scene->actors) {
            if (is_key(key) && !progress.holds(key.name)) {
                keys.push_back(chunk.corner() + glm::dvec3(key.middle()));
            }
        }
    }

    constexpr float at_goal = 2;
    constexpr float at_key = 1;
    const auto score = [=](glm::dvec3 feet) {
        const auto is_near = [&](glm::dvec3 place) {
            return is_within_reach(place - feet, to_spare_m);
        };
        return is_near(goal)                                    ? at_goal
               : std::any_of(keys.begin(), keys.end(), is_near) ? at_key
                                                                : 0;
    };
    return {score, at_goal};
}

}  // namespace

bool is_at_goal(glm::dvec3 feet, glm::dvec3 goal) {
    return is_within_reach(goal - feet);
}

double Autopilot::advance(Walker& walker, Playthrough& progress, ChunkStreamer& chunks,
                          double metres) {
    progress.update(walker.feet(), 0, chunks);
    if (route_.empty() && is_following()) {
        plan_to_waypoint(walker.feet(), chunks);
    } else if (route_.empty()) {
        plan(walker, progress, chunks.resident());
    }

    double walked = 0;
    double walked_when_planned = -1;
    while (!route_.empty() && metres > 0) {
        const glm::dvec3 from = walker.feet();
        const glm::vec2 way = on_plan(route_.back() - from);
        if (glm::length(way) < waypoint_within_m) {
            route_.pop_back();

            // Planning again without having moved is left to the next call, so that this one ends.
            if (route_.empty() && is_following() &&
                std::exchange(walked_when_planned, walked) < walked) {
                plan_to_waypoint(from, chunks);
            }
            continue;
        }

        const double leg = std::min({metres, longest_leg_m, double{glm::length(way)}});
        yaw_ = yaw_towards(way);
        walker.advance(chunks, glm::normalize(way) * speed, leg / speed);
        progress.update(walker.feet(), leg / speed, chunks);

        const double went = glm::length(on_plan(walker.feet() - from));
        walked += went;
        metres -= leg;
        if (went < leg / 2) {
            route_.clear();  // Something that the map did not show is in the way.
        }
    }
    return walked;
}

bool Autopilot::has_arrived(const Walker& walker) const {
    return goal_ && is_at_goal(walker.feet(), *goal_);
}

void Autopilot::plan(const Walker& walker, const Playthrough& progress, const Chunks& resident) {
    const Chunks near = chunks_around(resident, walker.feet(), 2);
    WalkGrid walk_grid(goal_ ? level_ : near);
    const std::optional<Foothold> start = walk_grid.nearest(walker.feet(), 1);
    if (!start) {
        return;
    }
    const auto take = [&](RouteSearch search) {
        search.may_pass = [&](const Actor& door) { return progress.may_pass(door); };
        route_ = find_route(walk_grid, *start, search);
        std::reverse(route_.begin(), route_.end());
    };

    if (goal_) {
        take(errand(*goal_, level_, progress));
        return;
    }
    for (int turn = 0; turn < max_turns; ++turn) {
        const auto progress_to = [&](glm::dvec3 feet) {
            return glm::dot(on_plan(feet - walker.feet()), Heading::from_yaw(bearing_).forward());
        };
        take({.score = progress_to, .reach_m = chunk_size_m});
        if (progress_to(route_.front()) >= least_progress_m) {
            return;
        }
        bearing_ = wrap_degrees(bearing_ + turn_degrees);
    }
    route_.clear();  // It is hemmed in, and pacing about would pass for progress.
}

void Autopilot::plan_to_waypoint(glm::dvec3 feet, const ChunkStreamer& chunks) {
    while (is_following() &&
           (tries_ == tries_a_waypoint || gap_between(feet, *waypoints_->next()) < at_waypoint_m)) {
        waypoints_->pass();
        tries_ = 0;
    }
    const std::optional<glm::dvec3> waypoint = waypoints_.value().next();
    if (!waypoint) {
        return;
    }

    // Waiting for chunks is not a try, unless the waypoint is so far off that they will never come.
    constexpr double margin_m = 4;
    const float gap = gap_between(feet, *waypoint);
    if (!chunks.has_arrived(feet, margin_m) ||
        (gap < chunk_size_m - margin_m && !chunks.has_arrived(*waypoint, margin_m))) {
        return;
    }
    ++tries_;

    const Chunks near = chunks_around(chunks.resident(), feet, 1);
    WalkGrid walk_grid(near, chunks.poses());
    const std::optional<Foothold> start = walk_grid.nearest(feet, 1);
    const std::optional<Foothold> end = walk_grid.nearest(*waypoint, 0.5F);
    if (!start || (end && walk_grid.is_straight_between(*start, *end))) {
        route_ = {*waypoint};
        return;
    }
    route_ = find_route(walk_grid, *start,
                        {.score = [&](glm::dvec3 place) { return -gap_between(place, *waypoint); },
                         .enough = -at_waypoint_m * 0.8F,
                         .may_pass = [](const Actor&) { return false; },
                         .reach_m = gap + straying_m});
    std::reverse(route_.begin(), route_.end());
}

}  // namespace undercroft
