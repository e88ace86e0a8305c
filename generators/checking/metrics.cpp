#include "generators/checking/metrics.h"

#include <bit>

#include "generators/paths.h"

namespace undercroft {
namespace {

/// Euler's formula, with each square of four open cells as a face, counts the islands of rock.
int count_loops(const Layout& layout) {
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

LandMetrics measure_land(const Subject& subject) {
    const Heightfield& field = subject.layout.heightfield.value();
    const std::vector<float>& heights = field.heights.values();
    const glm::vec2 range = field.range();
    const auto dry = std::count_if(heights.begin(), heights.end(),
                                   [&](float height) { return height > field.sea_level; });

    LandMetrics metrics{range.x, range.y,
                        static_cast<float>(dry) / static_cast<float>(heights.size())};
    for (const auto& [chunk, scene] : subject.chunks) {
        for (const Instance& instance : scene->instances) {
            metrics.trees += subject.kit.pieces[instance.piece].role == Role::tree ? 1 : 0;
        }
    }
    return metrics;
}

TownMetrics measure_town(const TownPlan& plan) {
    TownMetrics metrics{static_cast<int>(plan.quads.size())};
    for (const TownPlan::Vertex& plot : plan.plots) {
        metrics.houses += plot.storeys != 0 ? 1 : 0;
        metrics.streets += plot.is_walked ? 1 : 0;
        metrics.bridges += plot.surface == Surface::bridge ? 1 : 0;
        metrics.highest_storey = std::max(metrics.highest_storey, std::bit_width(plot.storeys) - 1);
    }
    return metrics;
}

WorldMetrics measure_world(const Layout& layout) {
    WorldMetrics metrics{.sites = static_cast<int>(layout.sites.size()),
                         .roads = static_cast<int>(layout.roads.size())};
    for (const Site& site : layout.sites) {
        metrics.entrances += site.kind == Site::Kind::entrance ? 1 : 0;
    }
    for (const Road& road : layout.roads) {
        for (const Road::Point& point : road.points) {
            metrics.bridges += point.is_bridge ? 1 : 0;
        }
    }
    return metrics;
}

}  // namespace undercroft
