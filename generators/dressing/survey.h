#pragma once

#include <span>

#include "generators/dressing/footprints.h"
#include "generators/dressing/placed.h"
#include "generators/dressing/space.h"

namespace undercroft {

/// What furnishing needs to know of a room that has been built. It is read off the placed pieces,
/// so it holds for whichever variants were chosen.
struct Survey {
    /// The front of a wall piece that props may stand against.
    struct Face {
        glm::vec2 middle;
        float length;
        float yaw;
    };

    Rect area;
    float height = 0;
    std::vector<Face> faces;
    Footprints masonry;  ///< Walls, doorways and pillars.
    Footprints
        reserved;  ///< Floor to keep free: before doorways and niches, and lanes between doorways.
};

/// `area` is the space's room.
Survey survey_room(const Space& space, const Rect& area, std::span<const Placed> pieces,
                   const Kit& kit);

/// The front of a placed wall or doorway.
Survey::Face face_of(const Instance& wall, const Kit& kit);

}  // namespace undercroft
