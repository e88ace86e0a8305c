#include "generators/indoor/paths.h"

#include <deque>

namespace undercroft {
namespace {

/// How a cell was reached: by one of `grid_steps`, or as these say.
enum Arrival : std::uint8_t { by_stair = 4, at_first, unreached };
using Arrivals = std::vector<Grid<std::uint8_t>>;

/// The other end of a stair between two of the level's floors, from its head or its foot.
std::optional<Place> other_end(const IndoorPlan& layout, Place place) {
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

void flood(const IndoorPlan& layout, Place start, Arrivals& arrivals) {
    std::deque<Place> queue;
    const auto reach = [&](Place place, std::size_t arrival) {
        if (layout.is_open(place.floor, place.cell) &&
            arrivals[place.floor][place.cell] == unreached) {
            arrivals[place.floor][place.cell] = static_cast<std::uint8_t>(arrival);
            queue.push_back(place);
        }
    };

    reach(start, at_first);
    for (; !queue.empty(); queue.pop_front()) {
        const Place here = queue.front();
        for (std::size_t way = 0; way < grid_steps.size(); ++way) {
            reach({here.floor, here.cell + grid_steps[way]}, way);
        }
        if (layout.at(here.floor, here.cell) == Cell::stairs) {
            reach(other_end(layout, here).value_or(here), by_stair);
        }
    }
}

}  // namespace

std::vector<Place> find_main_path(const IndoorPlan& layout) {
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

int count_parts(const IndoorPlan& layout) {
    Arrivals arrivals(layout.floors.size(), {layout.area(), unreached});
    int parts = 0;
    for (int floor = 0; floor < layout.floor_count(); ++floor) {
        for (const GridPoint cell : layout.area()) {
            if (layout.is_open(floor, cell) && arrivals[floor][cell] == unreached) {
                flood(layout, {floor, cell}, arrivals);
                ++parts;
            }
        }
    }
    return parts;
}

}  // namespace undercroft
