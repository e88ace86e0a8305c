#pragma once

#include <span>

#include "engine/core/footprints.h"
#include "generators/indoor/dressing/walls.h"

namespace undercroft {

/// A lane is the walker's width, with room to spare.
constexpr float lane_width_m = 1.3F;

/// The floor that a lane takes, from its centre line.
OrientedBox lane_floor(const Rect& line, float width_m = lane_width_m);

/// What furnishing needs to know of a room that has been built. It is read off the placed pieces,
/// so it holds for whichever variants were chosen.
struct RoomGeometry {
    const Space& space;
    const Interior& interior;
    const PlacedWalls& placed_walls;

    std::vector<WallFace> faces;  ///< Of each wall piece that props may stand against.
    Footprints structure;         ///< Walls, doorways and pillars.
    Footprints reserved;          ///< Floor to keep free before doorways and niches.
    Footprints lanes;
    Seed seed;  ///< That the props are drawn from.

    /// Whether a point is within the room's walls.
    [[nodiscard]] bool encloses(glm::vec2 point) const;
};

/// The space is a room. The survey refers to it and to the walling.
RoomGeometry measure_room(const Space& space, const PlacedWalls& placed_walls,
                          std::span<const Placed> pieces, const Kit& kit, int prop_roll);

}  // namespace undercroft
