#include "app/search/chart.h"

#include <bit>

#include "app/export/plans/floor_outline.h"
#include "app/export/plans/ink.h"
#include "app/export/plans/paint.h"
#include "app/export/plans/symbols.h"
#include "generators/draw_image.h"
#include "generators/paths.h"

namespace undercroft {
namespace {

constexpr Colour corridor_ink{0x77819A};
constexpr Colour path_ink{0xF0AA55};
constexpr Colour sea_ink{0x1F5673};

/// In the order of `Theme`, and of `Surface`.
constexpr std::array<Colour, 9> theme_inks{{{0xD8D2C0},
                                            {0x9FB5A0},
                                            {0xC9A47E},
                                            {0xA9B6CC},
                                            {0x9A94A6},
                                            {0xC3A6C9},
                                            {0xE6CB74},
                                            {0xD9A08C},
                                            {0xC4BCA8}}};
constexpr std::array<Colour, 7> surface_inks{
    {sea_ink, {0xCFC6B2}, {0xE8DFC8}, {0xA88F6C}, {0x7FA35A}, {0xCFC6B2}, {0x9DB36A}}};

Rect square_round(const Rect& area, float margin) {
    return Rect{area.centre(), area.centre()}.grown(std::max(area.size().x, area.size().y) *
                                                    (0.5F + margin));
}

Polyline cell_shape(const GridRect& cells) {
    return rectangle(metres_of(cells));
}

/// A rectangle for each run of cells in a row.
template <typename Holds>
std::vector<Polyline> runs_of(const GridRect& area, Holds holds) {
    std::vector<Polyline> runs;
    for (const GridPoint cell : area) {
        if (holds(cell) && (cell.x == area.min.x || !holds(cell - GridPoint(1, 0)))) {
            GridPoint end = cell;
            while (end.x < area.max.x && holds(end)) {
                ++end.x;
            }
            runs.push_back(cell_shape({cell, end + GridPoint(0, 1)}));
        }
    }
    return runs;
}

void draw_marks(const Layout& layout, int floor, Drawing& drawing) {
    const float size = std::max(cell_size_m * 0.6F, drawing.page.size().x / 55);
    const auto dot = [&](Place place, Colour colour, float radius, int sides) {
        if (place.floor == floor) {
            drawing.add({circle(on_plan(place.middle()), radius, sides)},
                        ink::outlined(colour, size / 3, chart_ground));
        }
    };
    for (const Stair& stair : layout.stairs) {
        const bool is_first = stair.upper < 0;
        const bool is_last = stair.upper + 1 == layout.floor_count();
        const Colour colour = is_first ? Colour{0x5FE08A} : is_last ? ink::white : path_ink;
        dot({stair.upper, stair.foot()}, colour, size * 1.2F, 16);
        dot({stair.upper + 1, stair.head}, colour, size * 1.2F, 16);
    }
    for (const Marker& marker : layout.markers) {
        if (marker.key >= 0) {
            dot(marker.place, colour_of_key(marker.key), size * 1.15F,
                marker.kind == Marker::Kind::key ? 4 : 16);
        } else if (marker.kind == Marker::Kind::spawn) {
            dot(marker.place, Colour{0x6FE3E8}, size, 3);
        }
    }
}

void draw_cells(const Layout& layout, int floor, bool has_path, Drawing& drawing) {
    drawing.add(runs_of(layout.area(), [&](GridPoint cell) { return layout.is_open(floor, cell); }),
                ink::wash(corridor_ink));
    for (const Room& room : layout.rooms) {
        if (room.floor == floor) {
            const std::size_t theme =
                std::min(static_cast<std::size_t>(room.theme), theme_inks.size() - 1);
            drawing.add(
                runs_of(room.bounds, [&](GridPoint cell) { return layout.holds(room, cell); }),
                ink::wash(theme_inks[theme]));
        }
        if (room.floor == floor && room.is_pinned()) {
            drawing.add({rectangle(room.area().grown(1))},
                        {.line = ink::white, .width = 0.9F, .dash = 2});
        }
    }

    std::vector<Polyline> path(1);
    for (const Place& place : has_path ? find_main_path(layout) : std::vector<Place>()) {
        if (place.floor == floor) {
            path.back().push_back(on_plan(place.middle()));
        } else if (!path.back().empty()) {
            path.emplace_back();
        }
    }
    drawing.add(std::move(path),
                ink::pen(std::max(cell_size_m * 0.4F, drawing.page.size().x / 200), path_ink));
    draw_marks(layout, floor, drawing);
}

void draw_plots(const TownPlan& town, Drawing& drawing) {
    std::map<std::uint32_t, std::vector<Polyline>> by_colour;
    for (const std::array<int, 4>& quad : town.quads) {
        const auto corner = [&](std::size_t i) { return town.plots[quad[i % 4]].position; };
        const glm::vec2 middle = (corner(0) + corner(1) + corner(2) + corner(3)) / 4.0F;
        for (std::size_t i = 0; i < quad.size(); ++i) {
            // The taller a house, the darker its roof.
            const TownPlan::Vertex& plot = town.plots[quad[i]];
            const int height = std::min<int>(std::bit_width(plot.storeys), 9);
            const std::uint32_t colour =
                plot.storeys != 0 ? 0xF09A74 - 0x0F0D0A * height
                                  : surface_inks[static_cast<std::size_t>(plot.surface)].bits;
            by_colour[colour].push_back({corner(i), (corner(i) + corner(i + 1)) / 2.0F, middle,
                                         (corner(i) + corner(i + 3)) / 2.0F});
        }
    }
    for (auto& [colour, quarters] : by_colour) {
        drawing.add(std::move(quarters), ink::wash(Colour{colour}));
    }
}

Image shade_land(const Heightfield& field, const Rect& area, int side) {
    return draw_image({{0, 0}, {side, side}}, [&](GridPoint pixel) {
        const GroundPoint ground =
            surface_at(field.heights, area.min + area.size() * (glm::vec2(pixel) + 0.5F) /
                                                     static_cast<float>(side));
        const float height = ground.height - field.sea_level;
        if (height < 0) {
            return glm::mix(glm::vec3(0.06F, 0.3F, 0.36F), glm::vec3(0.012F, 0.09F, 0.18F),
                            glm::smoothstep(0.0F, 7.0F, -height));
        }
        glm::vec3 colour = glm::mix(glm::vec3(0.66F, 0.56F, 0.34F), glm::vec3(0.15F, 0.29F, 0.08F),
                                    glm::smoothstep(0.5F, 2.5F, height));
        colour =
            glm::mix(colour, glm::vec3(0.3F, 0.25F, 0.19F), glm::smoothstep(14.0F, 50.0F, height));
        colour = glm::mix(colour, glm::vec3(0.8F), glm::smoothstep(60.0F, 85.0F, height));
        return colour * std::clamp(1 + 0.7F * (ground.slope.x + ground.slope.y), 0.35F, 1.6F);
    });
}

void draw_sites(const Layout& layout, Drawing& drawing) {
    const auto on_page = [&](glm::dvec3 place) {
        return on_plan(glm::vec3(place - layout.origin.corner()));
    };
    const float width = drawing.page.size().x / 90;
    for (const Road& road : layout.roads) {
        Polyline line(road.points.size());
        for (std::size_t i = 0; i < line.size(); ++i) {
            line[i] = on_page(road.in_world(i));
        }
        drawing.add({line}, ink::pen(width, ink::shade));
    }
    for (const Site& site : layout.sites) {
        drawing.add(
            {circle(on_page(site.in_world({})), site.radius * 0.7F)},
            ink::outlined(site.is_town() ? Colour{0xC8704F} : corridor_ink, width, ink::paper));
    }
}

/// A lone room has no plan but its pieces.
void draw_pieces(const Level& level, const Kit& kit, Drawing& drawing) {
    constexpr std::array<std::pair<Role, Colour>, 4> layers{{{Role::floor, {0xC4BCA8}},
                                                             {Role::prop, {0x8A5F3C}},
                                                             {Role::wall, corridor_ink},
                                                             {Role::pillar, corridor_ink}}};
    std::map<Role, std::vector<Polyline>> shapes;
    Rect area;
    for (const ChunkCoord chunk : level.extent().value().chunks()) {
        const std::shared_ptr<const Scene> scene = level.build_chunk(chunk);
        for (const Instance& instance : scene->instances) {
            const Piece& piece = kit.pieces[instance.piece];
            const OrientedBox box = instance.place(piece.bounds).moved(chunk.offset_from({}));
            const Quad corners = box.corners();
            shapes[piece.role].emplace_back(corners.begin(), corners.end());
            area.include(on_plan(box.bounds()));
        }
    }
    drawing.page = square_round(area.empty() ? Rect{{0, 0}, {1, 1}} : area, 0.05F);
    for (const auto& [role, colour] : layers) {
        drawing.add(std::move(shapes[role]), ink::wash(colour));
    }
}

}  // namespace

Chart draw_chart(const Level& level, const Kit& kit, const Layout& layout, int floor, int side,
                 bool has_spoilers) {
    Image image = blank_image({side, side}, layout.town ? sea_ink : chart_ground);
    Drawing drawing;
    if (const std::optional<Heightfield>& field = layout.heightfield) {
        drawing.page = square_round(
            {field->corner(), glm::vec2(field->heights.area().max - 1) * ground_spacing_m}, 0);
        image = shade_land(*field, drawing.page, side);
        draw_sites(layout, drawing);
    } else if (layout.town) {
        for (const TownPlan::Vertex& plot : layout.town->plots) {
            drawing.page.include(plot.position);
        }
        drawing.page = square_round(drawing.page, level.extent() ? 0 : -0.04F);
        draw_plots(*layout.town, drawing);
    } else if (!layout.floors.empty()) {
        drawing.page = square_round(Room{.bounds = layout.area()}.area(), 0.01F);
        draw_cells(has_spoilers ? layout : without_secrets(layout), floor, has_spoilers, drawing);
    } else {
        draw_pieces(level, kit, drawing);
    }
    paint_over(image, drawing);
    return {std::move(image), drawing.page};
}

Image draw_overview(const Level& level, const Kit& kit, const Layout& layout, int side) {
    const int floors = level.floor_count();
    const int columns = floors > 4 ? 3 : floors > 1 ? 2 : 1;
    const int part = side / columns;
    const int rows = (floors + columns - 1) / columns;
    Image whole = blank_image({side, side}, chart_ground);
    for (int floor = 0; floor < floors; ++floor) {
        paste_image(draw_chart(level, kit, layout, floor, part).image,
                    {floor % columns * part, floor / columns * part + (columns - rows) * part / 2},
                    whole);
    }
    return whole;
}

Image blank_image(glm::ivec2 size, Colour colour) {
    const glm::vec3 shares = colour.shares();
    return draw_image({{0, 0}, size}, [&](GridPoint) { return shares * shares; });
}

void paste_image(const Image& part, glm::ivec2 corner, Image& whole) {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * part.width;
    for (std::ptrdiff_t row = 0; row < part.height; ++row) {
        std::copy_n(part.rgba.begin() + row * row_bytes, row_bytes,
                    whole.rgba.begin() + 4 * ((corner.y + row) * whole.width + corner.x));
    }
}

}  // namespace undercroft
