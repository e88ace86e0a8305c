#include "app/export/maps/floor_outline.h"

#include <algorithm>

#include "generators/level/ink.h"

namespace undercroft {
namespace {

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

Polyline outline_of(const Room& room, const Storey& storey, const IndoorPlan& layout) {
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

FloorOutline::FloorOutline(const Storey& storey, const IndoorPlan& layout) {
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
