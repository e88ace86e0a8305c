#include "generators/levels/dungeon/pinned_rooms.h"

#include "generators/indoor/shapes.h"
#include "generators/levels/dungeon/corridor_router.h"
#include "generators/levels/dungeon/place_rooms.h"
#include "generators/levels/dungeon/treasure.h"

namespace undercroft {
namespace {

/// A loop that is dug only to use a door looks at no more nodes than this.
constexpr int most_loop_nodes = 40;

/// Whether its doors, key and chest are where they could be. A recipe may have been typed.
bool is_sound(const IndoorPlan& layout, const Room& room) {
    const PinnedRoom& kept = room.pin.value();
    const auto is_door = [&](GridPoint door) {
        const std::optional<GridPoint> step = layout.step_to_room(room.floor, door);
        return step && !layout.is_open(room.floor, door) && layout.holds(room, door + *step) &&
               has_wall_on_edge(room, door + *step, *step);
    };
    const auto spoils_chest = [&](GridPoint door) {
        const GridPoint apart = glm::abs(door - kept.chest->cell);
        return apart.x + apart.y == 1;
    };
    return std::all_of(kept.doors.begin(), kept.doors.end(), is_door) &&
           (!kept.key || layout.holds(room, *kept.key)) &&
           (!kept.chest || (takes_chest(layout, room, kept.chest->cell, kept.chest->facing) &&
                            std::none_of(kept.doors.begin(), kept.doors.end(), spoils_chest)));
}

void keep_doorsteps(Draft& draft, int index) {
    const Room& room = draft.layout.rooms[index];
    const auto keep = [&](GridPoint node) {
        Owner& owner = draft.owners[room.floor][node];
        owner = owner.kind == Owner::Kind::nothing ? Owner{Owner::Kind::doorstep, index} : owner;
    };
    for (const Port& port : ports_of(draft, room)) {
        keep(port.node + port.outward);
    }
    for (const GridPoint door : room.pin.value().doors) {
        for (const GridPoint node : draft.lattice.claim({door, door + 1})) {
            keep(node);
        }
    }
}

void dig_loops_from(Draft& draft, int room) {
    const RoomNode& own = draft.room_nodes[room];
    const auto is_own = [&](int passage) {
        return std::count(own.passages.begin(), own.passages.end(), passage) > 0;
    };
    const auto accepts = [&](Owner owner) {
        if (owner.kind == Owner::Kind::passage) {
            const Passage& passage = draft.passages[owner.index];
            return !is_own(owner.index) && !passage.is_secret &&
                   draft.room_nodes[passage.root].zone == own.zone;
        }
        const RoomNode& other = draft.room_nodes[owner.index];
        return other.is_joined && !other.is_secret && other.zone == own.zone &&
               std::none_of(other.passages.begin(), other.passages.end(), is_own);
    };
    CorridorRouter router(draft, "Loops");
    while (const std::optional<CorridorRouter::Dug> dug =
               router.dig(room, room, accepts, most_loop_nodes)) {
        draft.layout.links.push_back({room, draft.passages[dug->passage].root, Link::Kind::loop});
    }
}

void dig_closet(Draft& draft, int floor, GridPoint door, DoorKind kind) {
    IndoorPlan& layout = draft.layout;
    const auto ways = std::count_if(grid_steps.begin(), grid_steps.end(), [&](GridPoint step) {
        return layout.is_open(floor, door + step);
    });
    if (ways != 1 || !draft.lattice.interior.contains(door)) {
        throw DoesNotFit("There is no space for its doors.");
    }
    layout.floors[floor][door] = Cell::door;
    layout.doors.push_back({{floor, door}, layout.step_to_room(floor, door).value(), kind});
}

}  // namespace

int place_pinned_rooms(Draft& draft, int floor) {
    const int first = draft.room_count();
    for (const Room& room : draft.pinned) {
        if (room.floor != floor) {
            continue;
        }
        if (!is_unclaimed(draft, floor, room.bounds)) {
            throw DoesNotFit(
                "It is too close to another pinned room, a stair or the dungeon's edge.");
        }
        hollow_out(room, draft.layout);
        enrol_room(draft, room);
        if (!is_sound(draft.layout, room)) {
            throw DoesNotFit("Its doors, key or chest are not where that room can have them.");
        }
    }
    for (int room = first; room < draft.room_count(); ++room) {
        keep_doorsteps(draft, room);
    }
    return draft.room_count() - first;
}

std::string fault_in_pin(const Room& room, const DungeonParameters& parameters) {
    Draft draft{parameters, {}, nullptr, {&room, 1}};
    draft.layout.floors.assign(room.floor + 1, {draft.lattice.interior.grown(1), Cell::solid});
    draft.owners.assign(room.floor + 1, {draft.lattice.nodes, Owner{}});
    try {
        place_pinned_rooms(draft, room.floor);
    } catch (const DoesNotFit& refusal) {
        return refusal.what();
    }
    return ports_of(draft, room).empty() ? "Corridors of this width cannot come to its doors." : "";
}

void finish_pinned_rooms(Draft& draft) {
    for (int index = 0; index < draft.room_count(); ++index) {
        const Room& room = draft.layout.rooms[index];
        if (room.pin && !draft.room_nodes[index].is_joined) {
            throw DoesNotFit("No corridor can be dug to its doors.");
        }
        if (room.pin && !room.pin->doors.empty() && draft.parameters.loops > 0) {
            dig_loops_from(draft, index);
        }
    }
    for (const Room& room : draft.pinned) {
        for (const GridPoint door : room.pin.value().doors) {
            if (draft.layout.at(room.floor, door) != Cell::door) {
                dig_closet(draft, room.floor, door,
                           room.pin->is_secret(door) ? DoorKind::secret : DoorKind::open);
            }
        }
    }
}

Room as_pinned(const IndoorPlan& layout, Room room, Seed dressing, Rolls rolls) {
    PinnedRoom kept{room.pin ? room.pin->dressing : dressing, room.pin ? room.pin->rolls : rolls};
    kept.key = room.pin ? room.pin->key : std::nullopt;
    for (const GridPoint cell : layout.cells_by_doors(room)) {
        for (const GridPoint step : grid_steps) {
            if (const Cell next = layout.at(room.floor, cell + step);
                next == Cell::door || next == Cell::stairs) {
                kept.doors.push_back(cell + step);
            }
        }
    }
    for (const DoorPlan& door : layout.doors) {
        if (door.kind == DoorKind::secret && door.place.floor == room.floor &&
            layout.holds(room, door.place.cell + door.towards)) {
            kept.secret_doors.push_back(door.place.cell);
        }
    }
    for (const Marker& marker : layout.markers) {
        if (marker.place.floor != room.floor || !layout.holds(room, marker.place.cell)) {
            continue;
        }
        if (marker.kind == Marker::Kind::key && !room.pin) {
            kept.key = marker.place.cell;
        } else if (marker.kind == Marker::Kind::chest) {
            kept.chest = {marker.place.cell, marker.facing};
        }
    }
    room.pin = std::move(kept);
    return room;
}

}  // namespace undercroft
