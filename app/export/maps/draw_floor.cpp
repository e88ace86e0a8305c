#include "app/export/maps/floor_outline.h"
#include "app/export/maps/hatching.h"
#include "app/export/maps/panel.h"
#include "app/export/maps/symbols.h"
#include "generators/indoor/paths.h"
#include "generators/level/ink.h"

namespace undercroft {
namespace {

constexpr float wall_m = 0.42F;

/// With more stretches of wall than this, strokes would be too fine to print, and a wash is left.
constexpr std::size_t most_edges_hatched = 12'000;

/// Where thin walls meet, the shade along their faces would leave a bald spot. These are the cells
/// of rock that touch the floor at all four corners.
std::vector<Polyline> narrow_rock(int floor, const IndoorPlan& layout) {
    std::vector<Polyline> squares;
    for (const GridPoint cell : layout.area()) {
        const auto touches = [&](int x, int z) {
            return layout.is_open(floor, cell + GridPoint(x, z)) ||
                   layout.is_open(floor, cell + GridPoint(x, 0)) ||
                   layout.is_open(floor, cell + GridPoint(0, z));
        };
        if (!layout.is_open(floor, cell) && touches(-1, -1) && touches(1, -1) && touches(-1, 1) &&
            touches(1, 1)) {
            squares.push_back(
                rectangle({glm::vec2(cell) * cell_size_m, glm::vec2(cell + 1) * cell_size_m}));
        }
    }
    return squares;
}

void draw_rock_and_floor(const Storey& storey, const FloorOutline& outline,
                         const ExportOptions& options, Drawing& drawing) {
    drawing.add(outline.edges, ink::pen(hatching_reach_m * 1.6F, ink::shade));
    if (outline.edges.size() <= most_edges_hatched) {
        drawing.add(hatch(outline.edges), ink::pen(0.07F));
    }
    drawing.add(outline.edges, ink::pen(2 * wall_m));
    drawing.add(outline.areas, ink::wash(ink::white));

    // The floor is in shadow, but for where a copy of it lies, moved away from the light.
    drawing.items.emplace_back(Drawing::Enter{"floor", outline.areas});
    drawing.add({rectangle(drawing.page)}, ink::wash(ink::shade, 0.6F));
    std::vector<Polyline> lit = outline.areas;
    for (Polyline& area : lit) {
        for (glm::vec2& point : area) {
            point += 0.5F;
        }
    }
    drawing.add(std::move(lit), ink::wash(ink::white));
    if (options.has_grid) {
        drawing.add(grid_lines(drawing.page, options.square_m, storey.grid_origin()),
                    ink::pen(0.045F, ink::grey, 0.6F));
    }
    drawing.items.emplace_back(Drawing::Leave{});
}

/// Jambs, with a door between them.
void draw_doorway(Drawing& drawing, glm::vec2 middle, glm::vec2 along, DoorKind kind, int key) {
    const glm::vec2 side = along * (cell_size_m / 2);
    const glm::vec2 gap = side * 0.58F;
    drawing.add({bar(middle - side, middle - gap, wall_m * 1.2F),
                 bar(middle + gap, middle + side, wall_m * 1.2F)},
                ink::wash(ink::black));
    draw_door(drawing, middle - gap, middle + gap, kind, key);
}

void draw_doors(const Storey& storey, const IndoorPlan& layout, Drawing& drawing) {
    if (!storey.floor) {
        for (const Storey::Wall& wall : storey.walls) {
            if (wall.gap) {
                const glm::vec2 out = wall.facing * (-wall_m / 2);
                drawing.add({bar(wall.gap->first + out, wall.gap->second + out, wall_m * 1.3F)},
                            ink::outlined(ink::white, 0.07F, ink::white));
            }
        }
        return;
    }
    for (const DoorPlan& door : layout.doors) {
        if (door.place.floor != storey.floor) {
            continue;
        }
        const bool runs_north = layout.is_open(door.place.floor, door.place.cell + GridPoint(0, 1));
        const GridPoint side = door.towards != GridPoint(0) ? door.towards
                               : runs_north                 ? GridPoint(0, -1)
                                                            : GridPoint(-1, 0);
        draw_doorway(
            drawing,
            on_plan(door.place.middle()) + glm::vec2(side) * (cell_size_m / 2 - wall_m * 0.6F),
            across(side), door.kind, door.key);
    }
}

void draw_wall_changes(const Storey& storey, const IndoorPlan& layout, Drawing& drawing) {
    for (const auto& [box, is_added] : layout.wall_changes) {
        const glm::vec2 half = box.heading.across() * box.half_size.x;
        const glm::vec2 middle = box.centre - box.heading.forward() * (is_added ? 0 : wall_m / 2);
        if (storey.cuts(box)) {
            drawing.add({bar(middle - half, middle + half, wall_m * 1.3F)},
                        ink::wash(is_added ? ink::black : ink::white));
        }
    }
}

void draw_things(const Storey& storey, const IndoorPlan& layout, Drawing& drawing) {
    const auto is_floor = [&](glm::vec2 point) {
        return !storey.floor || layout.is_open(*storey.floor, cell_holding(point, cell_size_m));
    };
    std::vector<const Room*> halls;
    for (const Room& room : layout.rooms) {
        if (room.floor == storey.floor && room.shape == Shape::pillared) {
            halls.push_back(&room);
        }
    }
    const auto stands_free = [&](glm::vec2 point) {
        return std::any_of(halls.begin(), halls.end(), [&](const Room* it) {
            return it->bounds.contains(cell_holding(point - 1.0F, cell_size_m)) &&
                   it->bounds.contains(cell_holding(point + 1.0F, cell_size_m));
        });
    };

    // What lies flat is drawn first, so that furniture stands on rugs.
    Furniture furniture;
    for (const bool is_solid : {false, true}) {
        for (const auto& [instance, piece] : storey.things) {
            const OrientedBox box = instance.place(piece->bounds);
            const bool hangs = box.bottom > storey.base_at(box.centre) + 0.5F;
            if (piece->solid != is_solid || !is_floor(box.centre) || piece->has_tag(sigil_tag) ||
                (piece->role == Role::pillar && !stands_free(box.centre))) {
                continue;
            }
            if (!hangs) {
                furniture.draw(drawing, instance, *piece);
            } else if (piece->light) {
                draw_flame(drawing, box.centre - box.heading.forward() * 0.3F);
            }
        }
    }
}

void draw_ways(int floor, const IndoorPlan& layout, Drawing& drawing) {
    const auto write = [&](const std::string& text, glm::vec2 at) {
        drawing.items.emplace_back(Drawing::Label{text, at + glm::vec2(0, 0.5F), 1.9F, ink::red,
                                                  Drawing::Label::Face::italic, true, ink::white});
    };
    for (const Stair& stair : layout.stairs) {
        if (stair.upper == floor || stair.upper + 1 == floor) {
            const glm::vec2 middle = glm::vec2(stair.head + stair.foot() + 1) * (cell_size_m / 2);
            const glm::vec2 half = glm::vec2(stair.down) * cell_size_m;
            draw_stair(drawing, middle - half, middle + half, cell_size_m);
            write(stair.upper < 0                           ? "in"
                  : stair.upper + 1 == layout.floor_count() ? "out"
                  : stair.upper == floor                    ? "down"
                                                            : "up",
                  middle);
        }
    }
    for (const Marker& marker : layout.markers) {
        if (marker.place.floor != floor) {
            continue;
        }
        if (marker.kind == Marker::Kind::key) {
            draw_key(drawing, on_plan(marker.place.middle()), marker.key);
        } else if (marker.kind == Marker::Kind::spawn) {
            const glm::vec2 at = on_plan(marker.place.middle());
            drawing.add({circle(at, 0.7F)}, ink::outlined(ink::white, 0.25F, ink::red));
            write(marker.name, at + glm::vec2(0, 1.9F));
        } else if (layout.stairs.empty() &&
                   (marker.kind == Marker::Kind::start || marker.kind == Marker::Kind::exit)) {
            write(marker.kind == Marker::Kind::start ? "in" : "out",
                  on_plan(marker.place.middle()));
        }
    }
}

void draw_solution(int floor, const IndoorPlan& layout, Drawing& drawing) {
    std::vector<Polyline> runs(1);
    for (const Place& place : find_main_path(layout)) {
        if (place.floor == floor) {
            runs.back().push_back(on_plan(place.middle()));
        } else if (!runs.back().empty()) {
            runs.emplace_back();
        }
    }
    drawing.add(std::move(runs), ink::solution_pen());
}

}  // namespace

Panel draw_floor(const Storey& storey, const IndoorPlan& layout, const ExportOptions& options) {
    const FloorOutline outline(storey, layout);
    const Rect used = outline.bounds.empty() ? storey.area : outline.bounds.grown(cell_size_m);
    Panel panel;
    Drawing& drawing = panel.drawing;
    drawing.page =
        storey.region.range == storey.region.level->extent() ? used : storey.region.area();

    if (storey.floor) {
        drawing.add(narrow_rock(*storey.floor, layout), ink::wash(ink::shade));
    }
    draw_rock_and_floor(storey, outline, options, drawing);
    draw_wall_changes(storey, layout, drawing);
    draw_things(storey, layout, drawing);
    if (storey.floor && storey.region.blueprint.recipe.look.solution && !options.is_for_players) {
        draw_solution(*storey.floor, layout, drawing);
    }
    if (storey.floor) {
        draw_ways(*storey.floor, layout, drawing);
    }
    draw_doors(storey, layout, drawing);

    panel.key = options.is_for_players ? std::vector<KeyEntry>() : key_to(storey);
    for (const KeyEntry& entry : panel.key) {
        drawing.items.emplace_back(
            Drawing::Label{std::to_string(entry.number), entry.position + glm::vec2(0, 0.9F), 2.4F,
                           ink::red, Drawing::Label::Face::figures, true, ink::white});
    }
    return panel;
}

}  // namespace undercroft
