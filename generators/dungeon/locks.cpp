#include "generators/dungeon/locks.h"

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
        Chamber& chamber = draft.chambers[room];
        const bool is_locked =
            chamber.door >= 0 && draft.layout.doors[chamber.door].kind == DoorKind::locked;
        chamber.zone = is_locked || chamber.parent < 0 ? room : draft.chambers[chamber.parent].zone;
    }
}

/// The room of a zone that takes the longest detour from the main path, or else its last room.
int hiding_place(const Draft& draft, int zone) {
    std::vector<int> detours(draft.chambers.size());
    int best = zone;
    for (const int room : draft.order) {
        const Chamber& chamber = draft.chambers[room];
        if (!chamber.is_on_main_path) {
            detours[room] = detours[chamber.parent] + chamber.distance -
                            draft.chambers[chamber.parent].distance;
        }
        const bool is_better = detours[room] > detours[best] ||
                               (detours[best] == 0 && room != best && chamber.children > 1);
        best = chamber.zone == zone && !chamber.is_secret && is_better ? room : best;
    }
    return best;
}

/// Chooses doors along the main path that part the rooms into zones of about equal size.
std::vector<int> choose_main_locks(const Draft& draft, int count) {
    // How many rooms each main room brings with it, off the main path.
    std::vector<int> brings(draft.chambers.size(), 1);
    for (auto room = draft.order.rbegin(); room != draft.order.rend(); ++room) {
        if (const Chamber& chamber = draft.chambers[*room]; !chamber.is_on_main_path) {
            brings[chamber.parent] += brings[*room];
        }
    }

    std::vector<std::pair<int, int>> doors;  // The rooms before each, and the room behind it.
    int before = 0;
    for (const int room : draft.order) {
        if (const Chamber& chamber = draft.chambers[room]; chamber.is_on_main_path) {
            if (chamber.door >= 0) {
                doors.emplace_back(before, room);
            }
            before += brings[room];
        }
    }

    count = std::min(count, static_cast<int>(doors.size()));
    std::vector<int> chosen;
    auto next = doors.begin();
    for (int lock = 1; lock <= count; ++lock) {
        // The last zone holds no key, so it may be half the size of the others.
        const int ideal = before * 2 * lock / (2 * count + 1);
        next =
            std::min_element(next, doors.end() - (count - lock), [&](const auto& a, const auto& b) {
                return std::abs(a.first - ideal) < std::abs(b.first - ideal);
            });
        chosen.push_back((next++)->second);
    }
    return chosen;
}

/// Locks the rooms that hold keys, in turn, while any is off the main path and more are wanted.
void chain_locks(Draft& draft, std::vector<Lock>& locks) {
    for (std::size_t i = 0; i < locks.size() && std::ssize(locks) < draft.parameters.locks; ++i) {
        const int room = locks[i].key_room;
        const Chamber& chamber = draft.chambers[room];
        if (!chamber.is_on_main_path) {
            const int zone = chamber.zone;
            draft.layout.doors[chamber.door].kind = DoorKind::locked;
            assign_zones(draft);
            locks.push_back({room, hiding_place(draft, zone)});
        }
    }
}

void record_door(const Draft& draft, const DoorPlan& door, glm::vec3 colour) {
    if (draft.timeline != nullptr) {
        draft.timeline->step("Locks", 0.5F);
        draft.timeline->draw(
            PlanMark::patch(door.place.floor, {door.place.cell, door.place.cell + 1}, {colour}));
    }
}

}  // namespace

void find_main_rooms(Draft& draft) {
    for (int room = draft.exit_room; room >= 0; room = draft.chambers[room].parent) {
        draft.chambers[room].is_on_main_path = true;
    }
}

void hide_rooms(Draft& draft, Notices& notices) {
    // Best are small rooms with a passage to themselves, which leave no corridor ending in a wall.
    std::vector<std::array<int, 3>> leaves;
    for (const int room : draft.order) {
        const Chamber& chamber = draft.chambers[room];
        if (!chamber.is_on_main_path && chamber.children == 0) {
            leaves.push_back({draft.passages[chamber.passages.front()].rooms > 2 ? 1 : 0,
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
        Chamber& chamber = draft.chambers[room];
        Passage& passage = draft.passages[chamber.passages.front()];
        chamber.is_secret = true;
        passage.is_secret = is_shared == 0;

        DoorPlan& door = draft.layout.doors[passage.is_secret ? passage.door : chamber.door];
        door.kind = DoorKind::secret;
        if (passage.is_secret && passage.door == chamber.door) {
            door.towards =
                -door.towards;  // One cell parts the two rooms: hide the side that is seen.
        }
        record_door(draft, door, inks::candidate.colour);
    }
}

std::vector<int> lock_doors(Draft& draft, Notices& notices) {
    std::vector<Lock> locks;
    for (const int room : choose_main_locks(draft, draft.parameters.locks)) {
        draft.layout.doors[draft.chambers[room].door].kind = DoorKind::locked;
        locks.push_back({room, 0});
    }
    assign_zones(draft);
    for (Lock& lock : locks) {
        lock.key_room = hiding_place(draft, draft.chambers[draft.chambers[lock.room].parent].zone);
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
        DoorPlan& door = draft.layout.doors[draft.chambers[lock.room].door];
        door.key = static_cast<int>(key_rooms.size());
        draft.layout.markers.push_back({Marker::Kind::lock, door.place, {}, door.key});
        key_rooms.push_back(lock.key_room);
        record_door(draft, door, glm::sqrt(glm::min(key_colours.at(door.key).tint, 1.0F)));
    }
    return key_rooms;
}

}  // namespace undercroft
