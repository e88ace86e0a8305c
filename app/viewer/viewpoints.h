#pragma once

#include "app/viewer/loaded_level.h"
#include "generators/play/waypoint_queue.h"

namespace undercroft {

inline float aspect_of(glm::ivec2 size) {
    return static_cast<float>(size.x) / static_cast<float>(size.y);
}

/// A camera that takes in the level, or as much of an endless one as is loaded round `centre`. It
/// keeps the view and direction of `camera`. `with_bedrock` takes in the whole crag too.
/// A finite level is kept out of a square at the lower right, `covered_corner` of the picture high.
Camera fit_to_level(const LoadedLevel& loaded, Camera camera, glm::dvec3 centre, float aspect,
                    bool with_bedrock = false, float covered_corner = 0);

/// An orbit of an open world is low enough to see the distance, and one of its depths looks down.
Camera world_camera(float yaw, bool is_below);

/// The nearest place to `feet` where the walker can stand, or failing that, the start. It waits for
/// the chunks there.
glm::dvec3 standing_place(LoadedLevel& loaded, glm::dvec3 feet);

/// The level's tour, from the road or corridor nearest to `feet`. It has no waypoints if the level
/// has no atlas, or no roads there.
WaypointQueue tour_from(const LoadedLevel& loaded, glm::dvec3 feet, float bearing);

/// The recipe's camera, or the one that its view begins with.
Camera first_camera(LoadedLevel& loaded, float aspect, bool with_bedrock = false);

}  // namespace undercroft
