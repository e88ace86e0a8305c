#include "generators/levels/dungeon/locks.h"

#include <fmt/core.h>

namespace undercroft {
namespace {

/// A lock is named by the room that it leads into.
struct Lock {
    int room;
    int key_room;
};

/// A zone is named by the room whose locked door leads into it, or by the start.
void assign_zones(Draft& draft) {
    for (const int room : draft.order) {
        RoomNode& room_node = draft.room_nodes[room];
        const bool is_locked =
            room_node.door >= 0 && draft.layout.doors[room_node.door].kind == DoorKind::locked;
        room_node.zone =
            is_locked || room_node.parent < 0 ? room : draft.room_nodes[room_node.parent].zone;
    }
}

/// The room of a zone that takes the longest detour from the main path. If all are on that path, it
/// is the first but the start, where a key would be no search at all.
int hiding_place(const Draft& draft, int zone) {
    const auto detour = [&](int room) {
        const RoomNode& room_node = draft.room_nodes[room];
        return room_node.parent < 0 ? -1 : room_node.distance - room_node.turn_off;
    };
    int best = zone;
    for (const int room : draft.order) {
        const RoomNode& room_node = draft.room_nodes[room];
        if (room_node.zone == zone && !room_node.is_secret && detour(room) > detour(best)) {
            best = room;
        }
    }
    return best;
}

/// A door on the main path, by the room behind it, and how many rooms come before it.
struct MainDoor {
    int room = 0;
    int before = 0;
    int side_rooms_before = 0;
};

std::vector<MainDoor> find_main_doors(const Draft& draft) {
    // How many rooms that are not secret each room leads to, off the main path.
    std::vector<int> leads_to(draft.room_nodes.size(), 0);
    for (auto room = draft.order.rbegin(); room != draft.order.rend(); ++room) {
        if (const RoomNode& room_node = draft.room_nodes[*room];
            !room_node.is_on_main_path && !room_node.is_secret) {
            leads_to[room_node.parent] += leads_to[*room] + 1;
        }
    }

    std::vector<MainDoor> doors;
    MainDoor next;
    for (const int room : draft.order) {
        if (draft.room_nodes[room].is_on_main_path) {
            next.room = room;
            if (draft.room_nodes[room].door >= 0) {
                doors.push_back(next);
            }
            next.before += leads_to[room] + 1;
            next.side_rooms_before += leads_to[room];
        }
    }
    return doors;
}

/// Chooses doors that part the rooms into zones of about equal size, each with a side room for its
/// key if that can be had.
std::vector<int> choose_main_locks(const Draft& draft, int count) {
    const std::vector<MainDoor> doors = find_main_doors(draft);
    const auto rooms = static_cast<int>(draft.order.size());
    count = std::min(count, static_cast<int>(doors.size()));

    std::vector<int> chosen;
    int side_rooms_used = 0;
    auto next = doors.begin();
    for (int lock = 1; lock <= count; ++lock) {
        // The last zone holds no key, so it may be half the size of the others.
        const int ideal = rooms * 2 * lock / (2 * count + 1);
        const auto misfit = [&](const MainDoor& door) {
            return std::abs(door.before - ideal) +
                   (door.side_rooms_before == side_rooms_used ? rooms / count / 2 : 0);
        };
        next = std::min_element(
            next, doors.end() - (count - lock),
            [&](const MainDoor& a, const MainDoor& b) { return misfit(a) < misfit(b); });
        side_rooms_used = next->side_rooms_before;
        chosen.push_back((next++)->room);
    }
    return chosen;
}

/// Locks the rooms that hold keys, in turn, while any is off the main path and more are wanted.
void chain_locks(Draft& draft, std::vector<Lock>& locks) {
    for (std::size_t i = 0; i < locks.size() && std::ssize(locks) < draft.parameters.locks; ++i) {
        const int room = locks[i].key_room;
        const RoomNode& room_node = draft.room_nodes[room];
        if (!room_node.is_on_main_path) {
            const int zone = room_node.zone;
            draft.layout.doors[room_node.door].kind = DoorKind::locked;
            assign_zones(draft);
            locks.push_back({room, hiding_place(draft, zone)});
        }
    }
}

}  // namespace

std::vector<int> lock_doors(Draft& draft, Notices& notices) {
    std::vector<Lock> locks;
    for (const int room : choose_main_locks(draft, draft.parameters.locks)) {
        draft.layout.doors[draft.room_nodes[room].door].kind = DoorKind::locked;
        locks.push_back({room, 0});
    }
    assign_zones(draft);
    for (Lock& lock : locks) {
        lock.key_room =
            hiding_place(draft, draft.room_nodes[draft.room_nodes[lock.room].parent].zone);
    }
    chain_locks(draft, locks);

    if (std::ssize(locks) < draft.parameters.locks) {
        notices.push_back(
            fmt::format("Locks: {} of {} fit, since each needs a door that must be passed, with a "
                        "room for its key before it. Add rooms or floors.",
                        locks.size(), draft.parameters.locks));
    }

    std::vector<int> key_rooms;
    for (const Lock& lock : locks) {
        DoorPlan& door = draft.layout.doors[draft.room_nodes[lock.room].door];
        door.key = static_cast<int>(key_rooms.size());
        draft.layout.markers.push_back({Marker::Kind::lock, door.place, door.towards, door.key});
        key_rooms.push_back(lock.key_room);
        draft.record_door(door, key_colours.at(door.key).on_screen());
    }
    return key_rooms;
}

}  // namespace undercroft
