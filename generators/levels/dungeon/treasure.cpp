#include "generators/levels/dungeon/treasure.h"

#include "generators/indoor/shapes.h"

namespace undercroft {
namespace {

int steps_to_nearest(const std::vector<GridPoint>& cells, GridPoint from) {
    int nearest = std::numeric_limits<int>::max();
    for (const GridPoint cell : cells) {
        nearest = std::min(nearest, std::abs(cell.x - from.x) + std::abs(cell.y - from.y));
    }
    return nearest;
}

}  // namespace

GridPoint key_cell(const IndoorPlan& layout, const Room& room) {
    if (room.pin && !room.pin->doors.empty()) {
        // Later edits may have taken all its doors.
        const std::vector<GridPoint> doorsteps = layout.cells_by_doors(room);
        if (room.pin->key || !doorsteps.empty()) {
            return room.pin->key ? *room.pin->key : doorsteps.front();
        }
    }

    GridPoint best{};
    int best_score = std::numeric_limits<int>::min();
    for (const GridPoint cell : room.bounds) {
        const GridPoint twice_off = glm::abs(2 * cell + 1 - room.bounds.min - room.bounds.max);
        int score = -twice_off.x - twice_off.y;
        for (const GridPoint near : GridRect{cell - 1, cell + 2}) {
            score += layout.holds(room, near) ? 2 : 0;
        }
        if (layout.holds(room, cell) && score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return best;
}

bool takes_chest(const IndoorPlan& layout, const Room& room, GridPoint cell, GridPoint facing) {
    const auto can_be_passed = [&](GridPoint side) {
        return !layout.holds(room, cell + side) || layout.holds(room, cell + side + facing);
    };
    return has_wall_on_edge(room, cell, facing) && layout.holds(room, cell) &&
           !layout.is_open(room.floor, cell - facing) && layout.holds(room, cell + facing) &&
           can_be_passed(across(facing)) && can_be_passed(-across(facing));
}

std::optional<Marker> chest_marker(const IndoorPlan& layout, const Room& room) {
    const std::vector<GridPoint> by_doors = layout.cells_by_doors(room);
    std::optional<Marker> best;
    int best_score = std::numeric_limits<int>::min();
    for (const GridPoint cell : room.bounds) {
        for (const GridPoint facing : grid_steps) {
            if (!takes_chest(layout, room, cell, facing)) {
                continue;
            }
            const int distance = steps_to_nearest(by_doors, cell);
            const GridPoint twice_off =
                glm::abs((2 * cell + 1 - room.bounds.min - room.bounds.max) * across(facing));
            const int score = distance - 2 * (twice_off.x + twice_off.y);
            if (distance > 0 && score > best_score) {
                best = {Marker::Kind::chest, {room.floor, cell}, facing};
                best_score = score;
            }
        }
    }
    return best;
}

void place_treasure(Draft& draft, std::span<const int> key_rooms) {
    IndoorPlan& layout = draft.layout;
    for (std::size_t key = 0; key < key_rooms.size(); ++key) {
        const Room& room = layout.rooms[key_rooms[key]];
        layout.markers.push_back(
            {Marker::Kind::key, {room.floor, key_cell(layout, room)}, {}, static_cast<int>(key)});
    }

    for (const int room : draft.order) {
        const RoomNode& room_node = draft.room_nodes[room];
        if (const std::optional<PinnedRoom>& kept = layout.rooms[room].pin) {
            if (kept->chest) {
                layout.markers.push_back({Marker::Kind::chest,
                                          {layout.rooms[room].floor, kept->chest->cell},
                                          kept->chest->facing});
            }
            continue;
        }
        const bool has_key = std::count(key_rooms.begin(), key_rooms.end(), room) > 0;
        if (room_node.is_on_main_path || room_node.passages.size() > 1 || room_node.children > 0 ||
            has_key) {
            continue;
        }
        if (const std::optional<Marker> chest = chest_marker(layout, layout.rooms[room])) {
            layout.markers.push_back(*chest);
        }
    }
}

}  // namespace undercroft
