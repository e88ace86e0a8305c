#pragma once

#include <vector>

#include "engine/scene/walking/walker.h"

namespace undercroft {

/// Steers a `Walker` as far along a bearing as the resident chunks allow, again and again, and
/// turns when it can get no further. It finds its way by the colliders, so it suits any level.
class Autopilot {
public:
    static constexpr float speed = 4;  // m/s

    explicit Autopilot(float bearing) : bearing_(bearing), yaw_(bearing) {}

    /// Walks up to `metres`, and returns how far the walker really went.
    double advance(Walker& walker, const ChunkStreamer& chunks, double metres);

    /// The way that it last walked.
    [[nodiscard]] float yaw() const { return yaw_; }

private:
    void plan(const Walker& walker, const Chunks& chunks);

    float bearing_;
    float yaw_;
    std::vector<glm::dvec3> route_;  ///< The next waypoint is the last.
};

}  // namespace undercroft
