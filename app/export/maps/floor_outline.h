#pragma once

#include "app/export/maps/storey.h"
#include "generators/level/drawing.h"

namespace undercroft {

/// A floor's shape.
struct FloorOutline {
    /// `layout` is the storey's, with or without its secrets.
    FloorOutline(const Storey& storey, const IndoorPlan& layout);

    std::vector<Polyline> areas;  ///< Together they are the floor. They do not overlap.
    std::vector<Polyline> edges;  ///< Every stretch of wall, and a room's doorways.
    Rect bounds;
};

}  // namespace undercroft
