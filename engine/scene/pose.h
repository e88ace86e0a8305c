#pragma once

#include <algorithm>
#include <map>
#include <span>

#include "engine/core/coordinates.h"
#include "engine/scene/scene.h"

namespace undercroft {

/// Where an actor is in this frame, if it has left its place.
struct Pose {
    Instance instance;  ///< It has the actor's id and piece.

    /// Lamps take no notice of it while it moves, so that they are traced only when it starts and
    /// stops.
    bool is_moving = false;
    bool is_gone = false;

    bool operator==(const Pose&) const = default;
};

/// All that has moved, by the chunk that it belongs to. It is the only part of a level that changes
/// from one frame to the next.
using Poses = std::map<ChunkCoord, std::vector<Pose>>;

inline std::span<const Pose> poses_in(const Poses& poses, ChunkCoord chunk) {
    const auto found = poses.find(chunk);
    return found != poses.end() ? found->second : std::span<const Pose>();
}

/// Null if that instance is at rest.
inline const Pose* find_pose(std::span<const Pose> poses, std::uint64_t id) {
    const auto found = std::find_if(poses.begin(), poses.end(),
                                    [&](const Pose& it) { return it.instance.id == id; });
    return found != poses.end() ? &*found : nullptr;
}

}  // namespace undercroft
