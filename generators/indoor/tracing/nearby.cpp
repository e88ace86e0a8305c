#include "generators/indoor/tracing/nearby.h"

namespace undercroft {

Nearby::Nearby(const IndoorPlan& layout) : doors(layout.doors), markers(layout.markers) {
    std::erase_if(doors, [](const DoorPlan& door) { return door.kind == DoorKind::open; });
    for (const Room& room : layout.rooms) {
        rooms.push_back(&room);
    }
}

Nearby Nearby::within(const GridRect& area) const {
    Nearby part;
    GridRect reach = area;
    for (const Room* const room : rooms) {
        if (!room->bounds.clipped(area).empty()) {
            part.rooms.push_back(room);
            reach = {glm::min(reach.min, room->bounds.min - 1),
                     glm::max(reach.max, room->bounds.max + 1)};
        }
    }
    const auto is_near = [&](const auto& it) { return reach.contains(it.place.cell); };
    std::copy_if(doors.begin(), doors.end(), std::back_inserter(part.doors), is_near);
    std::copy_if(markers.begin(), markers.end(), std::back_inserter(part.markers), is_near);
    return part;
}

bool Nearby::has_chest(Place place, GridPoint facing) const {
    return std::any_of(markers.begin(), markers.end(), [&](const Marker& marker) {
        return marker.place == place && marker.kind == Marker::Kind::chest &&
               marker.facing == facing;
    });
}

}  // namespace undercroft
