#include "generators/indoor/tracing/interior.h"

#include <queue>

namespace undercroft {
namespace {

// Lanes keep to the room's axis, go straight, and stay off the walls, where furniture stands.
constexpr int step_cost = 10;
constexpr int off_axis_cost = 9;
constexpr int turn_cost = 6;
constexpr int wall_cost = 5;
constexpr int focus_cost = 60;
constexpr int chest_cost = 10'000;

GridRect largest_rectangle(const IndoorPlan& layout, const Room& room) {
    if (room.shape == Shape::rectangle || room.shape == Shape::pillared ||
        room.shape == Shape::round) {
        return room.bounds;
    }

    GridRect best;
    for (const GridPoint corner : room.bounds) {
        GridPoint end(room.bounds.max.x, corner.y);
        while (end.x > corner.x && end.y < room.bounds.max.y) {
            int column = corner.x;
            while (column < end.x && layout.holds(room, {column, end.y})) {
                ++column;
            }
            end = {column, end.y + 1};
            best = GridRect{corner, end}.area() > best.area() ? GridRect{corner, end} : best;
        }
    }
    return best;
}

/// The one or two cells in the middle of the end of a main rectangle that `way` leads to.
GridRect middle_of_end(const GridRect& main_rect, GridPoint way) {
    const GridPoint twice = (way + 1) * (main_rect.size() - 1);
    return GridRect::spanning(twice / 2, (twice + 1) / 2).moved(main_rect.min);
}

/// The focus is at an end of the main rectangle that is long and has no way out or chest, and best
/// of all faces a door.
GridPoint choose_axis(const CellFrame& frame, const Room& room, const GridRect& main_rect,
                      const Nearby& nearby) {
    const auto is_way_out = [&](GridPoint way) {
        bool found = false;
        for (const GridPoint cell : middle_of_end(main_rect, way)) {
            const Cell beyond = frame.at(cell + way);
            found = found || beyond == Cell::door || beyond == Cell::stairs ||
                    nearby.has_chest({room.floor, cell}, -way);
        }
        return found;
    };

    GridPoint best{};
    int best_score = std::numeric_limits<int>::min();
    const std::size_t first = Random(room.id.derive("axis")).index(grid_steps.size());
    for (std::size_t i = 0; i < grid_steps.size(); ++i) {
        const GridPoint way = grid_steps[(first + i) % grid_steps.size()];
        const GridPoint size =
            way.x != 0 ? main_rect.size() : GridPoint(main_rect.size().y, main_rect.size().x);
        const int length_score = size.x < size.y ? (room.shape == Shape::pillared ? -20 : -3) : 0;
        const int score =
            length_score + (is_way_out(way) ? -10 : 0) + (is_way_out(-way) ? 2 : 0) + size.y % 2;
        if (score > best_score) {
            best = way;
            best_score = score;
        }
    }
    return best;
}

/// How far the lane along the hub's row or column moves sideways, to lie on the axis of a main
/// rectangle that has no middle cell. It stays if a wall is anywhere beside it.
float shift_to_axis(const IndoorPlan& layout, const Room& room, const GridRect& main_rect,
                    GridPoint hub, int across_axis) {
    const int twice_off =
        main_rect.min[across_axis] + main_rect.max[across_axis] - 1 - 2 * hub[across_axis];
    GridPoint side{};
    side[across_axis] = twice_off;
    bool is_free = std::abs(twice_off) == 1 && room.shape != Shape::cave;
    for (const GridPoint cell : room.bounds) {
        is_free = is_free && (cell[across_axis] != hub[across_axis] ||
                              layout.holds(room, cell) == layout.holds(room, cell + side));
    }
    return is_free ? static_cast<float>(twice_off) * cell_size_m / 2 : 0;
}

/// For each cell, the step by which the cheapest lane from `hub` comes into it.
Grid<GridPoint> spread_from(const IndoorPlan& layout, const Room& room, GridPoint hub,
                            int across_axis, const GridRect& focus,
                            const std::vector<GridPoint>& chests) {
    Grid<GridPoint> came_by(room.bounds, {});
    Grid<int> costs(room.bounds, std::numeric_limits<int>::max());
    std::priority_queue<std::array<int, 3>, std::vector<std::array<int, 3>>, std::greater<>> heads;
    costs[hub] = 0;
    heads.push({0, hub.x, hub.y});

    while (!heads.empty()) {
        const auto [cost, x, z] = heads.top();
        const GridPoint here(x, z);
        heads.pop();
        if (cost > costs[here]) {
            continue;
        }
        for (const GridPoint step : grid_steps) {
            const GridPoint next = here + step;
            if (!layout.holds(room, next) || costs[next] <= cost) {
                continue;
            }
            int total = cost + step_cost +
                        (next[across_axis] != hub[across_axis] ? off_axis_cost : 0) +
                        (here != hub && step != came_by[here] ? turn_cost : 0) +
                        (focus.contains(next) ? focus_cost : 0) +
                        (std::count(chests.begin(), chests.end(), next) > 0 ? chest_cost : 0);
            for (const GridPoint side : grid_steps) {
                total += layout.holds(room, next + side) ? 0 : wall_cost;
            }
            if (total < costs[next]) {
                costs[next] = total;
                came_by[next] = step;
                heads.push({total, next.x, next.y});
            }
        }
    }
    return came_by;
}

/// A pinned room is furnished round the key that it had, whichever it has now.
void add_key(const Room& room, const Interior::KeySpot& spot, Interior& interior) {
    if (!room.pin) {
        interior.keys.push_back(spot);
    } else if (!interior.keys.empty() && interior.keys.front().key < 0 &&
               interior.keys.front().position == spot.position) {
        interior.keys.front() = spot;
    } else {
        interior.late_keys.push_back(spot);
    }
}

}  // namespace

Interior plan_interior(const CellFrame& frame, const Room& room, const Nearby& nearby,
                       Grid<FloorUse>& uses) {
    const IndoorPlan& layout = frame.layout;
    const GridRect main_rect = largest_rectangle(layout, room);
    const GridPoint axis = choose_axis(frame, room, main_rect, nearby);
    Interior interior{frame.metres(room.bounds), frame.metres(main_rect), yaw_of(axis)};
    const auto add_lane = [&](glm::vec2 a, glm::vec2 b) {
        interior.lanes.push_back({glm::min(a, b), glm::max(a, b)});
    };

    std::vector<GridPoint> stops = layout.cells_by_doors(room);
    std::vector<GridPoint> chests;
    if (room.pin && room.pin->key) {
        stops.push_back(*room.pin->key);
        interior.keys.push_back({frame.middle(*room.pin->key), -1});
    }

    // Of a main rectangle's middle cells, the one furthest from its focus.
    GridPoint hub = main_rect.min + (main_rect.size() - 1 + glm::max(-axis, 0)) / 2;
    for (const Marker& marker : nearby.markers) {
        const GridPoint cell = marker.place.cell;
        if (marker.place.floor != room.floor || !layout.holds(room, cell)) {
            continue;
        }
        if (marker.kind == Marker::Kind::key) {
            stops.push_back(cell);
            add_key(room, {frame.middle(cell), marker.key}, interior);
        } else if (marker.kind == Marker::Kind::spawn) {
            stops.push_back(cell);
        } else if (marker.kind == Marker::Kind::chest) {
            stops.push_back(cell + marker.facing);
            chests.push_back(cell);
            add_lane(frame.middle(cell), frame.middle(cell + marker.facing));
            hub = hub == cell ? cell + marker.facing : hub;
        }
    }

    const int across_axis = axis.x == 0 ? 0 : 1;
    const float shift = shift_to_axis(layout, room, main_rect, hub, across_axis);
    const auto point_in = [&](GridPoint cell) {
        glm::vec2 point = frame.middle(cell);
        point[across_axis] += cell[across_axis] == hub[across_axis] ? shift : 0;
        return point;
    };

    const Grid<GridPoint> came_by =
        spread_from(layout, room, hub, across_axis, middle_of_end(main_rect, axis), chests);
    uses[hub] = FloorUse::lane;
    for (GridPoint cell : stops) {
        add_lane(frame.middle(cell), point_in(cell));
        for (GridPoint from = cell; uses[cell] == FloorUse::none;) {
            uses[cell] = FloorUse::lane;
            const GridPoint step = came_by[cell];
            cell -= step;
            if (uses[cell] != FloorUse::none || came_by[cell] != step) {
                add_lane(point_in(std::exchange(from, cell)), point_in(cell));
            }
        }
    }
    for (const GridPoint cell : chests) {
        uses[cell] = FloorUse::chest;
    }
    return interior;
}

}  // namespace undercroft
