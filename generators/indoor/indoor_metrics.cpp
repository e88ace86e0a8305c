#include "generators/indoor/indoor_plan.h"
#include "generators/indoor/paths.h"

namespace undercroft {
namespace {

/// Euler's formula, with each square of four open cells as a face, counts the islands of rock.
int count_loops(const IndoorPlan& layout) {
    int loops = count_parts(layout);
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        for (const GridPoint cell : layout.area()) {
            if (!layout.is_open(floor, cell)) {
                continue;
            }
            const int east = layout.is_open(floor, cell + GridPoint(1, 0)) ? 1 : 0;
            const int south = layout.is_open(floor, cell + GridPoint(0, 1)) ? 1 : 0;
            loops += east + south - 1 - (layout.is_open(floor, cell + 1) ? east * south : 0);
        }
    }
    for (const Stair& stair : layout.stairs) {
        loops += stair.upper >= 0 && stair.upper + 1 < layout.floor_count() ? 1 : 0;
    }
    return loops;
}

int count_dead_ends(const IndoorPlan& layout) {
    // Beyond the grid of an endless level, anything may lead on.
    const auto ways_out = [&](int floor, GridPoint cell, Cell ignored) {
        return std::count_if(grid_steps.begin(), grid_steps.end(), [&](GridPoint step) {
            const Cell next = layout.at(floor, cell + step);
            return !layout.area().contains(cell + step) || (next != Cell::solid && next != ignored);
        });
    };

    int count = 0;
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        for (const GridPoint cell : layout.area()) {
            count +=
                layout.at(floor, cell) == Cell::corridor && ways_out(floor, cell, Cell::solid) == 1
                    ? 1
                    : 0;
        }
    }
    for (const Room& room : layout.rooms) {
        std::ptrdiff_t ways = 0;
        for (const GridPoint cell : room.bounds) {
            ways += layout.holds(room, cell) ? ways_out(room.floor, cell, Cell::room) : 0;
        }
        count += ways == 1 && room.bounds.clipped(layout.area()) == room.bounds ? 1 : 0;
    }
    return count;
}

}  // namespace

Value IndoorPlan::metrics(const CheckInput* /*built*/) const {
    const auto steps = std::max<std::ptrdiff_t>(0, std::ssize(find_main_path(*this)) - 1);
    return Value::record(
        {{"floors", floor_count()},
         {"rooms", rooms.size()},
         {"loops", count_loops(*this)},
         {"dead_ends", count_dead_ends(*this)},
         {"locks", std::ranges::count(doors, DoorKind::locked, &DoorPlan::kind)},
         {"secrets", std::ranges::count(doors, DoorKind::secret, &DoorPlan::kind)},
         {"chests", std::ranges::count(markers, Marker::Kind::chest, &Marker::kind)},
         {"main_path_m", steps * static_cast<int>(cell_size_m)}});
}

}  // namespace undercroft
