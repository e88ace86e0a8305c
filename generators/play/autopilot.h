#pragma once

#include <optional>
#include <vector>

#include "engine/collision/walker.h"
#include "engine/scene/chunk_source.h"
#include "generators/play/playthrough.h"
#include "generators/play/waypoint_queue.h"

namespace undercroft {

/// Steers a `Walker`. It finds its way by the colliders, so it suits any level.
class Autopilot {
public:
    static constexpr float speed = 4;  // m/s

    /// Goes as far along a bearing as the resident chunks allow, again and again, and turns when
    /// it can get no further.
    explicit Autopilot(float bearing) : bearing_(bearing), yaw_(bearing) {}

    /// Goes to `goal`, fetching the nearest key whenever locks bar the way. It uses no secret door.
    /// `level` holds all the level's chunks.
    Autopilot(glm::dvec3 goal, Chunks level) : goal_(goal), level_(std::move(level)) {}

    /// Follows waypoints, and finds its own way from each to the next. Should they end, it goes on
    /// along a bearing.
    Autopilot(WaypointQueue waypoints, float bearing)
        : waypoints_(std::move(waypoints)), bearing_(bearing), yaw_(bearing) {}

    /// Walks up to `metres`, and returns how far the walker really went.
    double advance(Walker& walker, Playthrough& progress, ChunkStreamer& chunks, double metres);

    [[nodiscard]] bool has_arrived(const Walker& walker) const;

    /// The way that it last walked.
    [[nodiscard]] float yaw() const { return yaw_; }

    /// Where it is bound for, each time that changes.
    Notices take_news() { return waypoints_ ? waypoints_->take_news() : Notices{}; }

private:
    [[nodiscard]] bool is_following() const { return waypoints_ && waypoints_->next(); }
    void plan_to_waypoint(glm::dvec3 feet, const ChunkStreamer& chunks);

    void plan(const Walker& walker, const Playthrough& progress, const Chunks& resident);

    std::optional<glm::dvec3> goal_;
    Chunks level_;
    std::optional<WaypointQueue> waypoints_;
    int tries_ = 0;  ///< To get to the next waypoint.
    float bearing_ = 0;
    float yaw_ = 0;
    std::vector<glm::dvec3> route_;  ///< The next waypoint is the last.
};

/// Whether feet at `feet` have come to a level's exit, or any other goal.
bool is_at_goal(glm::dvec3 feet, glm::dvec3 goal);

}  // namespace undercroft
