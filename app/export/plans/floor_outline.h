#pragma once

#include "app/export/plans/drawing.h"
#include "app/export/plans/storey.h"

namespace undercroft {

/// The plan as players may see it: secret doors are rock, and so is all that only they lead to.
/// Keys and spawns are gone, and locked doors are plain.
Layout without_secrets(Layout layout);

/// A floor's shape.
struct FloorOutline {
    /// `layout` is the storey's, with or without its secrets.
    FloorOutline(const Storey& storey, const Layout& layout);

    std::vector<Polyline> areas;  ///< Together they are the floor. They do not overlap.
    std::vector<Polyline> edges;  ///< Every stretch of wall, and a room's doorways.
    Rect bounds;
};

}  // namespace undercroft
