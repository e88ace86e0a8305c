#include "generators/levels/dungeon/draft.h"

namespace undercroft {

void Draft::find_main_rooms() {
    for (int room = exit_room; room >= 0; room = room_nodes[room].parent) {
        room_nodes[room].is_on_main_path = true;
    }
    for (const int room : order) {
        RoomNode& room_node = room_nodes[room];
        room_node.turn_off =
            room_node.is_on_main_path ? room_node.distance : room_nodes[room_node.parent].turn_off;
    }
}

void Draft::record_door(const DoorPlan& door, glm::vec3 colour) const {
    if (timeline != nullptr) {
        timeline->step("Locks", 0.5F);
        timeline->draw(
            PlanMark::patch(door.place.floor, {door.place.cell, door.place.cell + 1}, {colour}));
    }
}

Draft::Progress Draft::progress() const {
    return {layout.floors.size(), layout.rooms.size(), layout.doors.size(), layout.links.size(),
            order.size(),         passages.size(),     spares.size()};
}

void Draft::go_back_to(const Progress& earlier) {
    if (earlier.floors > 0) {
        --room_nodes[exit_room].children;
    }
    if (timeline != nullptr) {
        timeline->erase_floor(static_cast<int>(earlier.floors));
    }
    layout.floors.resize(earlier.floors);
    owners.resize(earlier.floors);
    layout.rooms.resize(earlier.rooms);
    room_nodes.resize(earlier.rooms);
    layout.doors.resize(earlier.doors);
    layout.links.resize(earlier.links);
    order.resize(earlier.joined);
    passages.resize(earlier.passages);
    spares.resize(earlier.spares);
}

}  // namespace undercroft
