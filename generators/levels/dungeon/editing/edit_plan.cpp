#include "generators/levels/dungeon/editing/edit_plan.h"

#include <fmt/core.h>

#include "generators/indoor/shapes.h"
#include "generators/levels/dungeon/editing/plan_editor.h"
#include "generators/levels/dungeon/place_rooms.h"
#include "generators/levels/dungeon/stairs.h"
#include "generators/levels/dungeon/treasure.h"

namespace undercroft {
namespace {

using Kind = PlanEdit::Kind;

int index_of(const IndoorPlan& layout, Seed id) {
    const Room* const room = layout.find(id);
    if (room == nullptr) {
        throw DoesNotFit("That room is not in this dungeon.");
    }
    return static_cast<int>(room - layout.rooms.data());
}

bool opens_on(const PlanEditor::Network& network, int room) {
    return std::any_of(network.begin(), network.end(),
                       [&](const PlanEditor::Entrance& it) { return it.room == room; });
}

bool is_in(const Room& room, const Marker& marker) {
    return marker.place.floor == room.floor && room.bounds.contains(marker.place.cell) &&
           marker.kind != Marker::Kind::lock;
}

/// A pinned room that is changed can have its doors anywhere again.
void free_doors(Room& room) {
    if (room.pin) {
        room.pin->doors.clear();
    }
}

/// Gives a room a shape and the nearest bounds that suit it, and clears the corridors from there.
/// It has no bounds before.
void build_room(PlanEditor& editor, int index, Shape shape, const GridRect& wanted) {
    const Lattice& lattice = editor.draft.lattice;
    if (std::min(wanted.size().x, wanted.size().y) < lattice.pitch) {
        throw DoesNotFit(fmt::format("With these corridors, a room has at least {} cells a side.",
                                     lattice.pitch));
    }
    const std::optional<GridPoint> size = size_for(shape, wanted.size());
    shape = size ? shape : Shape::rectangle;
    const GridRect bounds =
        onto_lines(lattice, shape, {wanted.min, wanted.min + size.value_or(wanted.size())});
    if (!lattice.holds(bounds)) {
        throw DoesNotFit("It would reach past the dungeon's outer wall.");
    }
    editor.take_up_under(bounds);
    if (!is_unclaimed(editor.draft, editor.floor, bounds)) {
        throw DoesNotFit(
            "It would be too close to another room or a stair: they need rock between them.");
    }

    Room& room = editor.layout.rooms[index];
    room.shape = shape;
    room.bounds = bounds;
    hollow_out(room, editor.layout);
    editor.stake_out();
}

void fill_room(PlanEditor& editor, int index) {
    Room& room = editor.layout.rooms[index];
    editor.take_up_round(index);
    editor.layout.floors[editor.floor].fill(std::exchange(room.bounds, {}), Cell::solid);
    editor.stake_out();
}

/// A stair as it would be if it led down out of its room on this floor.
Stair seen_from_room(const PlanEditor& editor, const Stair& stair) {
    return stair.upper == editor.floor ? stair : Stair{editor.floor, stair.foot(), -stair.down};
}

/// Digs the well of `layout.stairs[which]`, which is filled in, at a site beside its room.
void dig_stair(PlanEditor& editor, std::size_t which, const Stair& site) {
    const bool leads_down = which == static_cast<std::size_t>(editor.floor) + 1;
    editor.layout.stairs[which] =
        leads_down ? site : Stair{editor.floor - 1, site.foot(), -site.down};
    editor.layout.floors[editor.floor].fill(site.cells(), Cell::stairs);
    editor.stake_out();
}

/// Returns where it was, as seen from its room.
Stair fill_stair(PlanEditor& editor, std::size_t which) {
    constexpr int no_floor = -9;
    Stair& stair = editor.layout.stairs[which];
    Stair site = seen_from_room(editor, stair);
    editor.layout.floors[editor.floor].fill(stair.cells(), Cell::solid);
    stair.upper = no_floor;
    editor.stake_out();
    return site;
}

/// For the stair in or out. The room's corridors make way only if they have to.
void dig_stair_beside(PlanEditor& editor, std::size_t which, int room) {
    Random random(editor.layout.rooms[room].id);
    std::optional<Stair> site = find_site(editor.draft, room, well_cells, random);
    if (!site) {
        editor.take_up_round(room);
        editor.take_up_under(editor.layout.rooms[room].bounds.grown(well_cells));
        site = find_site(editor.draft, room, well_cells, random);
    }
    if (!site) {
        throw DoesNotFit("There is no space for a stair beside that room.");
    }
    dig_stair(editor, which, *site);
}

/// A stair between two floors cannot move, so a room that leaves it leaves a landing behind.
void build_landing(PlanEditor& editor, std::size_t which, const Stair& site, int room) {
    const GridPoint cell = site.head - site.down;
    const int far = editor.draft.lattice.pitch - 1;
    const int landing = editor.draft.room_count();
    editor.layout.rooms.push_back(
        {editor.layout.rooms[room].id.derive("landing").derive(cell.x, cell.y), editor.floor});
    build_room(editor, landing, Shape::rectangle,
               GridRect::spanning(cell, cell + (across(site.down) - site.down) * far));
    editor.take_up_under(site.cells());
    if (!can_dig_well(editor.draft, landing, site, well_cells)) {
        throw DoesNotFit("It would be too close to its own stair, which cannot move.");
    }
    dig_stair(editor, which, site);
    editor.networks.push_back({{room}, {landing}});
}

void move_room(PlanEditor& editor, int index, const Room& wanted) {
    IndoorPlan& layout = editor.layout;
    const Room before = layout.rooms[index];
    std::vector<std::pair<std::size_t, Stair>> stairs;
    for (std::size_t which = 0; which < layout.stairs.size(); ++which) {
        if (editor.room_at(layout.stairs[which]) == index) {
            stairs.emplace_back(which, fill_stair(editor, which));
        }
    }
    fill_room(editor, index);
    if (std::optional<PinnedRoom>& kept = layout.rooms[index].pin) {
        kept = {.dressing = kept->dressing, .rolls = kept->rolls, .is_released = kept->is_released};
    }
    build_room(editor, index, wanted.shape, wanted.bounds);

    const GridPoint shift = layout.rooms[index].bounds.min - before.bounds.min;
    const auto is_between_floors = [&](const auto& it) {
        return it.first > 0 && it.first + 1 < layout.stairs.size();
    };
    std::stable_partition(stairs.begin(), stairs.end(), is_between_floors);
    for (const auto& stair : stairs) {
        const auto& [which, site] = stair;
        const Stair shifted{site.upper, site.head + shift, site.down};
        if (can_dig_well(editor.draft, index, site, well_cells)) {
            dig_stair(editor, which, site);
        } else if (is_between_floors(stair)) {
            build_landing(editor, which, site, index);
        } else if (can_dig_well(editor.draft, index, shifted, well_cells)) {
            dig_stair(editor, which, shifted);
        } else {
            dig_stair_beside(editor, which, index);
        }
    }

    const Room& room = layout.rooms[index];
    for (Marker& marker : layout.markers) {
        if (is_in(before, marker)) {
            const GridPoint cell = marker.place.cell + shift;
            marker.place.cell = marker.kind != Marker::Kind::key && layout.holds(room, cell)
                                    ? cell
                                    : key_cell(layout, room);
        }
    }
    editor.relay();
}

/// The rooms that it led to are joined to one another, and its key goes to the one before it.
void remove_room(PlanEditor& editor, int index) {
    IndoorPlan& layout = editor.layout;
    if (std::any_of(layout.stairs.begin(), layout.stairs.end(),
                    [&](const Stair& it) { return editor.room_at(it) == index; })) {
        throw DoesNotFit(
            "A room with a stair cannot be removed. The start and the exit can be moved first.");
    }
    const Room before = layout.rooms[index];
    fill_room(editor, index);

    PlanEditor::Network all;
    for (const PlanEditor::Network& network : editor.networks) {
        std::copy_if(network.begin(), network.end(), std::back_inserter(all),
                     [&](const PlanEditor::Entrance& it) { return it.room != index; });
    }
    int first = editor.draft.room_count();
    for (const PlanEditor::Entrance& entrance : all) {
        first = std::min(first, entrance.room);
    }
    editor.networks = {all};
    editor.relay();

    std::erase_if(layout.markers, [&](const Marker& it) {
        return is_in(before, it) && (it.kind != Marker::Kind::key || all.empty());
    });
    for (Marker& marker : layout.markers) {
        marker.place.cell =
            is_in(before, marker) ? key_cell(layout, layout.rooms[first]) : marker.place.cell;
    }
}

/// Of a corridor that more rooms share, the one further from the start is cut off.
void disconnect(PlanEditor& editor, int a, int b) {
    editor.take_up_round(std::max(a, b));
    bool is_found = false;
    for (PlanEditor::Network& network : editor.networks) {
        if (opens_on(network, std::min(a, b))) {
            is_found = std::erase_if(network, [&](const PlanEditor::Entrance& it) {
                           return it.room == std::max(a, b);
                       }) > 0;
        }
    }
    if (!is_found) {
        throw DoesNotFit("No corridor joins those rooms.");
    }
    editor.relay();
}

void change_connection(PlanEditor& editor, int room, int other, bool joins) {
    if (room == other || editor.layout.rooms[other].floor != editor.floor) {
        throw DoesNotFit("A corridor joins two rooms of one floor.");
    }
    free_doors(editor.layout.rooms[room]);
    free_doors(editor.layout.rooms[other]);
    if (joins) {
        editor.connect(room, other);
    } else {
        disconnect(editor, room, other);
    }
}

void move_end(PlanEditor& editor, int room, bool is_start) {
    if (editor.floor != (is_start ? 0 : editor.layout.floor_count() - 1)) {
        throw DoesNotFit(is_start ? "The start is on the first floor."
                                  : "The exit is on the last floor.");
    }
    const std::size_t which = is_start ? 0 : editor.layout.stairs.size() - 1;
    fill_stair(editor, which);
    dig_stair_beside(editor, which, room);
    editor.relay();
}

void add_spawn(IndoorPlan& layout, const Room& room, const PlanEdit& edit) {
    const Place place{room.floor, room.bounds.min + edit.offset};
    if (!layout.holds(room, place.cell)) {
        throw DoesNotFit("That cell is not in the room.");
    }
    for (const Marker& marker : layout.markers) {
        if (marker.name == edit.name) {
            throw DoesNotFit("Another spawn has that name.");
        }
        if (marker.kind == Marker::Kind::chest && marker.place == place) {
            throw DoesNotFit("A chest stands there.");
        }
    }
    layout.markers.push_back({.kind = Marker::Kind::spawn, .place = place, .name = edit.name});
}

IndoorPlan add_room(IndoorPlan layout, const Room& room, const DungeonParameters& parameters,
                    Seed seed) {
    if (room.floor >= layout.floor_count() || layout.find(room.id) != nullptr) {
        throw DoesNotFit(room.floor >= layout.floor_count() ? "This dungeon has no such floor."
                                                            : "Another room has that id.");
    }
    const auto index = static_cast<int>(layout.rooms.size());
    layout.rooms.push_back({.id = room.id, .floor = room.floor, .theme = room.theme});
    PlanEditor editor(std::move(layout), room.floor, parameters, seed);
    build_room(editor, index, room.shape, room.bounds);
    editor.relay();
    editor.join_nearest(index);
    return editor.finish();
}

}  // namespace

IndoorPlan edit_plan(IndoorPlan layout, const PlanEdit& edit, const DungeonParameters& parameters,
                     Seed seed) {
    if (edit.kind == Kind::add_room) {
        return add_room(std::move(layout), edit.room, parameters, seed);
    }
    const int room = index_of(layout, edit.room.id);
    if (edit.kind == Kind::set_theme) {
        layout.rooms[room].theme = edit.room.theme;
        return layout;
    }
    if (edit.kind == Kind::add_spawn) {
        add_spawn(layout, layout.rooms[room], edit);
        return layout;
    }

    const int floor = layout.rooms[room].floor;
    PlanEditor editor(std::move(layout), floor, parameters, seed);
    if (edit.kind == Kind::move_room) {
        move_room(editor, room, edit.room);
    } else if (edit.kind == Kind::remove_room) {
        remove_room(editor, room);
    } else if (edit.kind == Kind::connect || edit.kind == Kind::disconnect) {
        change_connection(editor, room, index_of(editor.layout, edit.other),
                          edit.kind == Kind::connect);
    } else {
        move_end(editor, room, edit.kind == Kind::set_start);
    }
    return editor.finish();
}

}  // namespace undercroft
