#pragma once

#include <map>
#include <utility>

#include "engine/core/error.h"
#include "engine/scene/scene.h"
#include "generators/kit/placing.h"

namespace undercroft {

class ChunkStreamer;

/// One walker's progress through a level: the keys picked up and the doors opened.
///
/// It shows its progress by giving them poses in the streamer, which both drawing and collision
/// read. A chunk that is loaded afresh is brought up to date when the walker comes near.
class Playthrough {
public:
    /// Picks up the keys within reach, opens the doors that the walker has come to, and moves
    /// those that are opening.
    void update(glm::dvec3 feet, double seconds, ChunkStreamer& chunks);

    [[nodiscard]] bool holds(std::string_view key) const;

    /// Whether a door is open, or the walker has its key.
    [[nodiscard]] bool may_pass(const Actor& door) const {
        return openness_.contains(door.rest.id) || holds(door.name);
    }

    [[nodiscard]] const std::vector<Actor>& keys() const { return keys_; }

    /// What has happened since the last call, in words for the player.
    Notices take_news() { return std::exchange(news_, {}); }

private:
    /// `feet` is relative to the actor's chunk. These give nothing while it is at rest.
    std::optional<Pose> visit_key(const Actor& key, glm::vec3 feet);
    std::optional<Pose> visit_door(const Actor& door, glm::vec3 feet, float seconds);
    void approach(const Actor& door, glm::vec3 feet);

    std::vector<Actor> keys_;

    /// Of the doors that have begun to open: from 0 to 1, or to -1 for one that swings toward its
    /// front.
    std::map<std::uint64_t, float> openness_;
    std::uint64_t refused_at_ = 0;  ///< The locked door that the walker stands at.
    Notices news_;
};

}  // namespace undercroft
