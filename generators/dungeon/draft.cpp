#include "generators/dungeon/draft.h"

namespace undercroft {

Draft::Progress Draft::progress() const {
    return {layout.floors.size(), layout.rooms.size(), layout.doors.size(), layout.links.size(),
            order.size(),         passages.size(),     spares.size()};
}

void Draft::go_back_to(const Progress& earlier) {
    if (earlier.floors > 0) {
        --chambers[exit_room].children;
    }
    if (timeline != nullptr) {
        timeline->erase_floor(static_cast<int>(earlier.floors));
    }
    layout.floors.resize(earlier.floors);
    owners.resize(earlier.floors);
    layout.rooms.resize(earlier.rooms);
    chambers.resize(earlier.rooms);
    layout.doors.resize(earlier.doors);
    layout.links.resize(earlier.links);
    order.resize(earlier.joined);
    passages.resize(earlier.passages);
    spares.resize(earlier.spares);
}

}  // namespace undercroft
