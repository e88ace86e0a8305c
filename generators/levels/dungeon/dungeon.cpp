#include "generators/levels/dungeon/dungeon.h"

#include <fmt/core.h>

#include "generators/indoor/indoor_level.h"
#include "generators/levels/dungeon/assign_themes.h"
#include "generators/levels/dungeon/corridors.h"
#include "generators/levels/dungeon/doors.h"
#include "generators/levels/dungeon/editing/replanner.h"
#include "generators/levels/dungeon/link_rooms.h"
#include "generators/levels/dungeon/locks.h"
#include "generators/levels/dungeon/pinned_rooms.h"
#include "generators/levels/dungeon/place_rooms.h"
#include "generators/levels/dungeon/secrets.h"
#include "generators/levels/dungeon/stairs.h"
#include "generators/levels/dungeon/treasure.h"

namespace undercroft {
namespace {

constexpr int max_cells = 1 << 21;

void check_size(const DungeonParameters& parameters) {
    const int cells = parameters.width * parameters.depth * parameters.floors;
    if (cells > max_cells) {
        throw InputError(
            fmt::format("width, depth and floors: {} x {} x {} is {} cells, and the limit is {}, "
                        "such as 512 x 512 x 8 or 1024 x 1024 x 2.",
                        parameters.width, parameters.depth, parameters.floors, cells, max_cells));
    }
}

/// Plans a floor with up to `rooms` rooms, from the stair that comes down to it to one that goes
/// on.
/// Unless it `may_drop` rooms that no corridor reaches, it fails if there are any.
bool plan_floor(Draft& draft, int floor, int rooms, bool may_drop, Seed seed) {
    draft.layout.floors.emplace_back(draft.lattice.interior.grown(1), Cell::solid);
    draft.owners.emplace_back(draft.lattice.nodes, Owner{});

    const int arrival = draft.room_count();
    place_rooms(draft, floor, rooms, seed.derive("rooms"));
    draft.room_nodes[arrival].is_joined = true;
    draft.order.push_back(arrival);
    if (floor > 0) {
        draft.room_nodes[arrival].parent = draft.exit_room;
        draft.room_nodes[arrival].distance =
            draft.room_nodes[draft.exit_room].distance + stair_reach_cells;
        ++draft.room_nodes[draft.exit_room].children;
        draft.layout.links.push_back({draft.exit_room, arrival, Link::Kind::stairs});
    }

    const bool joins_all = dig_tree(draft, link_rooms(draft, floor, arrival));
    return (joins_all || may_drop) && add_stair_down(draft, floor, seed.derive("stair"));
}

/// A floor with a room that is walled in, or with no place for a stair, is planned afresh. After a
/// few tries it gets fewer and fewer rooms, and one room always leaves space for a stair.
void add_floor(Draft& draft, int floor) {
    constexpr int tries_at_full_count = 4;
    const Seed seed = draft.seed.derive("floor").derive(floor);
    const Draft::Progress before = draft.progress();

    int rooms = draft.parameters.rooms;
    for (int tries = 1;
         !plan_floor(draft, floor, rooms, tries >= tries_at_full_count, seed.derive(tries));
         ++tries) {
        if (rooms == 1 && tries >= tries_at_full_count) {
            if (!draft.pinned.empty()) {
                throw DoesNotFit("It leaves no space for a stair.");
            }
            throw std::logic_error("No stair fits beside a lone room.");
        }
        if (tries >= tries_at_full_count) {
            rooms = std::max(1, (draft.room_count() - static_cast<int>(before.rooms)) * 3 / 4);
        }
        draft.go_back_to(before);
    }
}

/// Leaves out the rooms that were filled in again, and lists the rest from the start outward.
IndoorPlan finish(Draft& draft, Notices& notices) {
    IndoorPlan layout = std::move(draft.layout);
    std::vector<Room> rooms;
    std::vector<int> new_index(layout.rooms.size());
    for (const int room : draft.order) {
        new_index[room] = static_cast<int>(rooms.size());
        rooms.push_back(layout.rooms[room]);
    }
    for (Link& link : layout.links) {
        link = {new_index[link.from], new_index[link.to], link.kind};
    }
    layout.rooms = std::move(rooms);

    const DungeonParameters& asked = draft.parameters;
    if (std::ssize(layout.rooms) < asked.rooms * asked.floors) {
        notices.insert(
            notices.begin(),
            fmt::format(
                "Rooms: {} of {} fit, since {} x {} cells{} have no space for more rooms with "
                "their corridors and stairs. Raise width or "
                "depth, or lower room_size.",
                layout.rooms.size(), asked.rooms * asked.floors, asked.width, asked.depth,
                asked.floors > 1 ? fmt::format(" on each of {} floors", asked.floors) : ""));
    }
    return layout;
}

std::vector<Preset> presets() {
    return {
        {"one_shot", "Eight rooms, a lock and a secret: one evening at the table.",
         Value::record({{"width", 26}, {"depth", 20}, {"rooms", 8}, {"locks", 1}, {"loops", 0.8}}),
         "12"},
        {"crypt", "Three floors of vaults and crosses, with two locks.",
         Value::record({{"width", 28},
                        {"depth", 22},
                        {"rooms", 8},
                        {"floors", 3},
                        {"locks", 2},
                        {"crosses", 0.7},
                        {"pillared_halls", 0.6},
                        {"caves", 0}}),
         "4", Value::record({{"palette", "mossy_crypt"}, {"time_of_day", 16}, {"floor", 1}})},
        {"caverns", "Caves and winding tunnels, with hardly a door.",
         Value::record({{"width", 36},
                        {"depth", 26},
                        {"rooms", 10},
                        {"winding", 0.8},
                        {"loops", 1},
                        {"locks", 0},
                        {"doors", 0},
                        {"rectangles", 0.05},
                        {"l_shapes", 0},
                        {"crosses", 0},
                        {"round_rooms", 0.1},
                        {"pillared_halls", 0},
                        {"caves", 1}}),
         "3", Value::record({{"palette", "obsidian"}})},
    };
}

}  // namespace

IndoorPlan plan_dungeon(const DungeonParameters& parameters, Seed seed, Notices& notices,
                        Timeline* timeline, std::span<const Room> pinned) {
    check_size(parameters);
    Draft draft{parameters, seed, timeline, pinned};
    draft.layout.stairs.push_back(choose_entrance(draft.lattice, seed.derive("entrance")));
    for (int floor = 0; floor < parameters.floors; ++floor) {
        add_floor(draft, floor);
    }
    mark_start_and_exit(draft.layout);

    // Locks and secrets are chosen while the dungeon is a tree, where every door must be passed to
    // get behind it. Loops then keep within the zones that they make.
    draft.find_main_rooms();
    hide_rooms(draft, notices);
    const std::vector<int> key_rooms = lock_doors(draft, notices);
    dig_loops(draft);
    finish_pinned_rooms(draft);
    hang_plain_doors(draft);

    place_treasure(draft, key_rooms);
    if (parameters.themes) {
        assign_themes(draft);
    }
    return finish(draft, notices);
}

std::shared_ptr<const Level> generate_dungeon(const DungeonParameters& parameters, Seed seed,
                                              const std::shared_ptr<const Kit>& kit) {
    const auto planner = [=](Notices& notices, Timeline* timeline) {
        return plan_dungeon(parameters, seed.derive("dungeon"), notices, timeline);
    };
    const Replanner replanner{parameters, seed.derive("dungeon"), seed.derive("dressing")};
    return std::make_shared<const IndoorLevel>(planner, fit_style(parameters.style, *kit),
                                               replanner.dressing, kit, replanner);
}

Generator dungeon_generator() {
    return Generator{
        .name = "dungeon",
        .summary = "Rooms and corridors on up to eight floors, with locks, keys and secrets.",
        .takes_plan_edits = true,
        .presets = presets()}
        .bound_to(dungeon_table(), generate_dungeon);
}

}  // namespace undercroft
