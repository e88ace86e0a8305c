#include "generators/checking/metrics.h"

namespace undercroft {
namespace {

/// How a cell was reached: by one of `grid_steps`, or as these say.
enum Arrival : std::uint8_t { by_stair = 4, at_first, unreached };
using Arrivals = std::vector<Grid<std::uint8_t>>;

/// The other end of a stair between two of the level's floors, from its head or its foot.
std::optional<Place> other_end(const Layout& layout, Place place) {
    for (const Stair& stair : layout.stairs) {
        const Place head{stair.upper, stair.head};
        const Place foot{stair.upper + 1, stair.foot()};
        if (head.floor >= 0 && foot.floor < layout.floor_count() &&
            (place == head || place == foot)) {
            return place == head ? foot : head;
        }
    }
    return std::nullopt;
}

void flood(const Layout& layout, Place start, Arrivals& arrivals) {
    std::vector<Place> queue;
    const auto reach = [&](Place place, std::size_t arrival) {
        if (layout.is_open(place.floor, place.cell) &&
            arrivals[place.floor][place.cell] == unreached) {
            arrivals[place.floor][place.cell] = static_cast<std::uint8_t>(arrival);
            queue.push_back(place);
        }
    };

    reach(start, at_first);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Place here = queue[next];
        for (std::size_t way = 0; way < grid_steps.size(); ++way) {
            reach({here.floor, here.cell + grid_steps[way]}, way);
        }
        if (layout.at(here.floor, here.cell) == Cell::stairs) {
            reach(other_end(layout, here).value_or(here), by_stair);
        }
    }
}

/// Euler's formula, with each square of four open cells as a face, counts the islands of rock.
int count_loops(const Layout& layout) {
    Arrivals arrivals(layout.floors.size(), {layout.area(), unreached});
    int loops = 0;
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        for (const GridPoint cell : layout.area()) {
            if (!layout.is_open(floor, cell)) {
                continue;
            }
            if (arrivals[floor][cell] == unreached) {
                flood(layout, {floor, cell}, arrivals);
                ++loops;
            }
            const int east = layout.is_open(floor, cell + GridPoint(1, 0)) ? 1 : 0;
            const int south = layout.is_open(floor, cell + GridPoint(0, 1)) ? 1 : 0;
            loops += east + south - 1 - (layout.is_open(floor, cell + 1) ? east * south : 0);
        }
    }
    for (const Stair& stair : layout.stairs) {
        loops += other_end(layout, {stair.upper, stair.head}) ? 1 : 0;
    }
    return loops;
}

int count_dead_ends(const Layout& layout) {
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

Metrics measure(const Layout& layout) {
    Metrics metrics{.floors = layout.floor_count(),
                    .rooms = static_cast<int>(layout.rooms.size()),
                    .loops = count_loops(layout),
                    .dead_ends = count_dead_ends(layout)};
    for (const DoorPlan& door : layout.doors) {
        metrics.locks += door.kind == DoorKind::locked ? 1 : 0;
        metrics.secrets += door.kind == DoorKind::secret ? 1 : 0;
    }
    for (const Marker& marker : layout.markers) {
        metrics.chests += marker.kind == Marker::Kind::chest ? 1 : 0;
    }
    const auto cells = static_cast<int>(find_main_path(layout).size());
    metrics.main_path_m = std::max(0, cells - 1) * static_cast<int>(cell_size_m);
    return metrics;
}

std::vector<Place> find_main_path(const Layout& layout) {
    const Marker* const start = layout.find(Marker::Kind::start);
    const Marker* const exit = layout.find(Marker::Kind::exit);
    if (start == nullptr || exit == nullptr) {
        return {};
    }

    // Flooding from the exit makes the way back the way forward.
    Arrivals arrivals(layout.floors.size(), {layout.area(), unreached});
    flood(layout, exit->place, arrivals);
    std::vector<Place> path;
    for (Place here = start->place; arrivals[here.floor][here.cell] != unreached;) {
        path.push_back(here);
        const std::uint8_t arrival = arrivals[here.floor][here.cell];
        if (arrival == at_first) {
            break;
        }
        here = arrival == by_stair ? other_end(layout, here).value()
                                   : Place{here.floor, here.cell - grid_steps[arrival]};
    }
    return path;
}

}  // namespace undercroft
