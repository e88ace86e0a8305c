#pragma once

#include "generators/indoor/dressing/placed.h"

namespace undercroft {

/// The front of a wall, which props may stand against or hang on.
struct WallFace {
    glm::vec2 middle{};
    float length = 0;
    float yaw = 0;
};

/// What raising a space's walls leaves for the later stages.
struct PlacedWalls {
    /// The piece nearest the middle of a run that is all plain wall.
    struct Bay {
        const WallRun* run;
        WallFace face;
    };

    /// The gap in a run: the doorway's opening, or the whole run if none was built.
    struct Opening {
        const WallRun* run;
        OrientedBox gap;
        float stretch = 1;  ///< Of the doorway's height.
    };

    std::vector<Post> joints;  ///< Between pieces within the runs, where pillars may stand.
    std::vector<Bay> bays;
    std::vector<Opening> openings;
};

/// How many pieces fill a length: max(1, floor(length / piece_length)).
int wall_piece_count(float length, float piece_length);

/// Fills each run with wall pieces, stretched to fit its length and the space's height exactly. A
/// doorway takes the place of as many pieces as it is wide and high. One that the walker could not
/// pass through is left out. The result points into the space.
PlacedWalls raise_walls(const Space& space, const Kit& kit, std::vector<Placed>& placed);

WallFace face_of(const Instance& wall, const Kit& kit);

}  // namespace undercroft
