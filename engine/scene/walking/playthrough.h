#pragma once

#include <map>
#include <utility>

#include "engine/core/error.h"
#include "engine/scene/scene.h"

namespace undercroft {

class ChunkStreamer;

/// One walker's progress through a level: the keys picked up and the doors opened.
///
/// It shows its progress by replacing the scenes concerned in the streamer, so that drawing and
/// collision cannot disagree about a door. A chunk that is loaded afresh is brought up to date
/// when the walker comes near.
class Playthrough {
public:
    /// Picks up the keys within reach, opens the doors that the walker has come to, and moves
    /// those that are opening.
    void update(glm::dvec3 feet, double seconds, ChunkStreamer& chunks);

    [[nodiscard]] bool holds(std::string_view key) const;
    [[nodiscard]] const std::vector<DoorKey>& keys() const { return keys_; }

    /// What has happened since the last call, in words for the player.
    Notices take_news() { return std::exchange(news_, {}); }

private:
    /// `feet` is relative to the scene. Returns whether the scene is out of date.
    bool visit(const Scene& scene, glm::vec3 feet, float seconds);
    void approach(const Door& door, glm::vec3 feet);
    [[nodiscard]] Scene brought_up_to_date(Scene scene) const;

    std::vector<DoorKey> keys_;
    std::map<std::uint64_t, float> openness_;  ///< Of the doors that have begun to open.
    std::uint64_t refused_at_ = 0;             ///< The locked door that the walker stands at.
    Notices news_;
};

}  // namespace undercroft
