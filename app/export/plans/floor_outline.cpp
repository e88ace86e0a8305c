#include "app/export/plans/floor_outline.h"

#include <algorithm>

#include "app/export/plans/ink.h"

namespace undercroft {
namespace {

/// Opens the cells that can be walked to from the start, in a layout that begins all solid.
std::vector<Grid<Cell>> reachable_cells(const Layout& layout, Place start) {
    std::vector reached(layout.floors.size(), Grid<Cell>(layout.area(), Cell::solid));
    for (std::vector<Place> next{start}; !next.empty();) {
        const auto [floor, cell] = next.back();
        next.pop_back();
        if (floor < 0 || floor >= layout.floor_count() || !layout.is_open(floor, cell) ||
            reached[floor][cell] != Cell::solid) {
            continue;
        }
        reached[floor][cell] = layout.at(floor, cell);
        for (const GridPoint step : grid_steps) {
            next.push_back({floor, cell + step});
        }
        for (const Stair& stair : layout.stairs) {
            if (stair.head == cell && (stair.upper == floor || stair.upper + 1 == floor)) {
                next.push_back({2 * stair.upper + 1 - floor, cell});
            }
        }
    }
    return reached;
}

bool is_shaped_by_walls(const Room& room) {
    return room.shape == Shape::round || room.shape == Shape::cave;
}

/// Joins walls end to end. Where a kit builds nothing in a doorway, the nearest one comes next.
Polyline chained(std::vector<const Storey::Wall*> walls) {
    Polyline outline;
    for (auto next = walls.begin(); next != walls.end(); ++next) {
        if (!outline.empty()) {
            std::iter_swap(next,
                           std::min_element(next, walls.end(),
                                            [&](const Storey::Wall* a, const Storey::Wall* b) {
                                                return glm::distance(a->from, outline.back()) <
                                                       glm::distance(b->from, outline.back());
                                            }));
        }
        if (outline.empty() || glm::distance((*next)->from, outline.back()) > 0.01F) {
            outline.push_back((*next)->from);
        }
        outline.push_back((*next)->to);
    }
    if (signed_area(outline) < 0) {
        std::reverse(outline.begin(), outline.end());
    }
    return outline;
}

Polyline outline_of(const Room& room, const Storey& storey, const Layout& layout) {
    const glm::vec2 centre = on_plan(room.middle());
    const float radius = static_cast<float>(room.bounds.size().x) * cell_size_m / 2;
    std::vector<const Storey::Wall*> walls;
    for (const Storey::Wall& wall : storey.walls) {
        const glm::vec2 inward = centre - wall.middle();
        const bool is_own =
            room.shape == Shape::round
                ? glm::length(inward) < radius + 1 && glm::dot(inward, wall.facing) > radius * 0.8F
                : layout.holds(room, cell_holding(wall.middle() + wall.facing * 0.5F, cell_size_m));
        if (is_own) {
            walls.push_back(&wall);
        }
    }
    return chained(std::move(walls));
}

/// A rectangle for each run of open `cells` in a row, and an edge wherever `all` has rock beside
/// one.
void add_cells(const Grid<Cell>& cells, const Grid<Cell>& all, FloorOutline& outline) {
    for (const GridPoint cell : cells.area()) {
        if (cells[cell] == Cell::solid) {
            continue;
        }
        const Rect square{glm::vec2(cell) * cell_size_m, glm::vec2(cell + 1) * cell_size_m};
        if (cells.value_or(cell - GridPoint(1, 0), Cell::solid) == Cell::solid) {
            outline.areas.push_back(rectangle(square));
        } else {
            outline.areas.back() = rectangle({outline.areas.back().front(), square.max});
        }
        for (const GridPoint step : grid_steps) {
            if (all.value_or(cell + step, Cell::solid) == Cell::solid) {
                const glm::vec2 middle = square.centre() + glm::vec2(step) * (cell_size_m / 2);
                const glm::vec2 half = glm::vec2(across(step)) * (cell_size_m / 2);
                outline.edges.push_back({middle - half, middle + half});
            }
        }
    }
}

}  // namespace

Layout without_secrets(Layout layout) {
    for (DoorPlan& door : layout.doors) {
        if (door.kind == DoorKind::secret) {
            layout.floors[door.place.floor][door.place.cell] = Cell::solid;
        }
        door.kind = door.kind == DoorKind::locked ? DoorKind::plain : door.kind;
        door.key = -1;
    }
    const Marker* const start = layout.find(Marker::Kind::start);
    if (start != nullptr && layout.find(Marker::Kind::exit) != nullptr) {
        layout.floors = reachable_cells(layout, start->place);
    }

    const auto is_gone = [&](Place place) { return !layout.is_open(place.floor, place.cell); };
    std::erase_if(layout.doors, [&](const DoorPlan& it) { return is_gone(it.place); });
    std::erase_if(layout.stairs, [&](const Stair& it) {
        return is_gone({std::max(it.upper, 0), it.head});
    });
    std::erase_if(layout.markers, [&](const Marker& it) {
        return it.key >= 0 || it.kind == Marker::Kind::spawn || is_gone(it.place);
    });
    std::erase_if(layout.rooms, [&](const Room& room) {
        for (const GridPoint cell : room.bounds) {
            if (layout.holds(room, cell)) {
                return false;
            }
        }
        return true;
    });
    layout.links.clear();
    return layout;
}

FloorOutline::FloorOutline(const Storey& storey, const Layout& layout) {
    const auto add_walled = [&](Polyline outline) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            edges.push_back({outline[i], outline[(i + 1) % outline.size()]});
        }
        areas.push_back(std::move(outline));
    };

    if (!storey.floor) {
        Polyline corners;
        for (const Storey::Wall& wall : storey.walls) {
            corners.insert(corners.end(), {wall.from, wall.to});
        }
        add_walled(convex_hull(corners));
    } else {
        Grid<Cell> cells = layout.floors[*storey.floor];
        for (const Room& room : layout.rooms) {
            if (room.floor == storey.floor && is_shaped_by_walls(room)) {
                add_walled(outline_of(room, storey, layout));
                for (const GridPoint cell : room.bounds) {
                    if (layout.holds(room, cell)) {
                        cells[cell] = Cell::solid;
                    }
                }
            }
        }
        add_cells(cells, layout.floors[*storey.floor], *this);
    }
    for (const Polyline& edge : edges) {
        bounds.include(edge.front());
    }
}

}  // namespace undercroft
