#include "generators/levels/dungeon/secrets.h"

#include <fmt/core.h>

namespace undercroft {

void hide_rooms(Draft& draft, Notices& notices) {
    // Best are small rooms with a passage to themselves, which leave no corridor ending in a wall.
    std::vector<std::array<int, 3>> leaves;
    for (const int room : draft.order) {
        RoomNode& room_node = draft.room_nodes[room];
        const std::optional<PinnedRoom>& kept = draft.layout.rooms[room].pin;
        if (kept && room_node.door >= 0 &&
            kept->is_secret(draft.layout.doors[room_node.door].place.cell)) {
            room_node.is_secret = true;
            draft.layout.doors[room_node.door].kind = DoorKind::secret;
        }

        // A new secret door would change a pinned room's walls.
        if (!room_node.is_on_main_path && room_node.children == 0 && !kept &&
            !draft.layout.rooms[room_node.parent].pin) {
            leaves.push_back({draft.passages[room_node.passages.front()].rooms > 2 ? 1 : 0,
                              draft.layout.rooms[room].bounds.area(), room});
        }
    }
    std::sort(leaves.begin(), leaves.end());

    const int wanted = draft.parameters.secrets;
    if (std::ssize(leaves) < wanted) {
        notices.push_back(fmt::format(
            "Secrets: {} of {} fit, since only a room that leads nowhere can be hidden. Add rooms.",
            leaves.size(), wanted));
    }
    leaves.resize(std::min<std::size_t>(leaves.size(), wanted));

    for (const auto& [is_shared, area, room] : leaves) {
        RoomNode& room_node = draft.room_nodes[room];
        Passage& passage = draft.passages[room_node.passages.front()];
        room_node.is_secret = true;
        passage.is_secret = is_shared == 0;

        DoorPlan& door = draft.layout.doors[passage.is_secret ? passage.door : room_node.door];
        door.kind = DoorKind::secret;
        if (passage.is_secret && passage.door == room_node.door) {
            door.towards =
                -door.towards;  // One cell parts the two rooms: hide the side that is seen.
        }
        draft.record_door(door, inks::candidate.colour);
    }
}

}  // namespace undercroft
