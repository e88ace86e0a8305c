#pragma once

#include <vector>

#include "engine/collision/body.h"

namespace undercroft {

class ChunkStreamer;

/// A body under gravity that climbs steps and ramps, and slides along walls. It slips down cliffs,
/// and floats in deep water.
///
/// It never tunnels: time is cut into slices in which it moves a fraction of its radius, however
/// long the frame. And it never falls through ground that is still being built: it waits.
class Walker {
public:
    explicit Walker(glm::dvec3 feet = {}) : feet_(feet), last_footing_(feet) {}

    /// Walks at `velocity`, on the plan in metres a second, for `seconds`.
    void advance(const ChunkStreamer& chunks, glm::vec2 velocity, double seconds);

    /// Does nothing in mid-air, or on a cliff.
    void jump();

    [[nodiscard]] glm::dvec3 feet() const { return feet_; }
    [[nodiscard]] glm::dvec3 eye() const { return feet_ + glm::dvec3(0, eye_height_m, 0); }
    [[nodiscard]] bool on_ground() const { return on_ground_; }

    /// How often it has dropped out of the level and been put back where it last stood.
    [[nodiscard]] int falls() const { return falls_; }

private:
    void advance_slice(const Chunks& chunks, glm::vec2 velocity, float seconds);

    glm::dvec3 feet_;
    glm::dvec3 last_footing_;
    float rise_speed_ = 0;
    glm::vec2 slip_{};  ///< The way down the cliff that it is on, if it is on one.
    bool on_ground_ = false;
    int falls_ = 0;
    std::vector<OrientedBox> nearby_;  ///< Relative to the feet.
};

}  // namespace undercroft
