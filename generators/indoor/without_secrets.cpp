#include "generators/indoor/without_secrets.h"

#include <deque>

namespace undercroft {
namespace {

/// Opens the cells that can be walked to from the start, in a layout that begins all solid.
std::vector<Grid<Cell>> reachable_cells(const IndoorPlan& layout, Place start) {
    std::vector reached(layout.floors.size(), Grid<Cell>(layout.area(), Cell::solid));
    for (std::vector<Place> next{start}; !next.empty();) {
        const auto [floor, cell] = next.back();
        next.pop_back();
        if (floor < 0 || floor >= layout.floor_count() || !layout.is_open(floor, cell) ||
            reached[floor][cell] != Cell::solid) {
            continue;
        }
        reached[floor][cell] = layout.at(floor, cell);
        for (const GridPoint step : grid_steps) {
            next.push_back({floor, cell + step});
        }
        for (const Stair& stair : layout.stairs) {
            if (stair.head == cell && (stair.upper == floor || stair.upper + 1 == floor)) {
                next.push_back({2 * stair.upper + 1 - floor, cell});
            }
        }
    }
    return reached;
}

}  // namespace

IndoorPlan without_secrets(IndoorPlan layout) {
    for (DoorPlan& door : layout.doors) {
        if (door.kind == DoorKind::secret) {
            layout.floors[door.place.floor][door.place.cell] = Cell::solid;
        }
        door.kind = door.kind == DoorKind::locked ? DoorKind::plain : door.kind;
        door.key = -1;
    }
    const Marker* const start = layout.find(Marker::Kind::start);
    if (start != nullptr && layout.find(Marker::Kind::exit) != nullptr) {
        layout.floors = reachable_cells(layout, start->place);
    }

    const auto is_gone = [&](Place place) { return !layout.is_open(place.floor, place.cell); };
    std::erase_if(layout.doors, [&](const DoorPlan& it) { return is_gone(it.place); });
    std::erase_if(layout.stairs, [&](const Stair& it) {
        return is_gone({std::max(it.upper, 0), it.head});
    });
    std::erase_if(layout.markers, [&](const Marker& it) {
        return it.key >= 0 || it.kind == Marker::Kind::spawn || is_gone(it.place);
    });
    std::erase_if(layout.rooms, [&](const Room& room) {
        for (const GridPoint cell : room.bounds) {
            if (layout.holds(room, cell)) {
                return false;
            }
        }
        return true;
    });
    layout.links.clear();
    return layout;
}

}  // namespace undercroft
