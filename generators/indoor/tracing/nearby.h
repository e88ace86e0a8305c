#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// The rooms, doors and markers of a layout that are in some part of it, so that each is not looked
/// for among them all. It points into the layout.
struct Nearby {
    explicit Nearby(const IndoorPlan& layout);

    /// The rooms that touch `area`, and the doors and markers that are in it or at those rooms.
    [[nodiscard]] Nearby within(const GridRect& area) const;

    [[nodiscard]] bool has_chest(Place place, GridPoint facing) const;

    std::vector<const Room*> rooms;
    std::vector<DoorPlan> doors;  ///< Those that have something in them.
    std::vector<Marker> markers;

private:
    Nearby() = default;
};

}  // namespace undercroft
