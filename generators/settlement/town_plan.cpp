#include "generators/settlement/town_plan.h"

#include <bit>
#include <map>

#include "generators/level/draw_image.h"
#include "generators/level/json_list.h"
#include "generators/level/look.h"
#include "generators/settlement/check_town.h"

namespace undercroft {
namespace {

constexpr Colour sea_ink{0x1F5673};

/// In the order of `Surface`.
constexpr std::array<Colour, 7> surface_inks{
    {sea_ink, {0xCFC6B2}, {0xE8DFC8}, {0xA88F6C}, {0x7FA35A}, {0xCFC6B2}, {0x9DB36A}}};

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

}  // namespace

void TownPlan::check(const CheckInput& built, Faults& faults) const {
    check_quad_grid({built, *this}, faults);
    check_routes(built, faults);
}

void TownPlan::check_routes(const CheckInput& built, Faults& faults) const {
    check_streets({built, *this}, faults);
}

/// Houses, streets and bridges are counted in plots. Streets include squares and bridges.
Value TownPlan::metrics(const CheckInput* /*built*/) const {
    int highest_storey = 0;
    for (const Vertex& plot : plots) {
        highest_storey = std::max<int>(highest_storey, std::bit_width(plot.storeys) - 1);
    }
    return Value::record(
        {{"quads", quads.size()},
         {"houses", std::ssize(plots) - std::ranges::count(plots, 0, &Vertex::storeys)},
         {"streets", std::ranges::count(plots, true, &Vertex::is_walked)},
         {"bridges", std::ranges::count(plots, Surface::bridge, &Vertex::surface)},
         {"highest_storey", highest_storey}});
}

Chart TownPlan::chart(const ChartRequest& request) const {
    // A part of a city is cropped, to hide its ragged edge.
    const float margin = std::ranges::any_of(plots, &Vertex::is_boundary) ? 0 : -0.04F;
    Chart drawn{blank_image(glm::ivec2(request.side), sea_ink),
                {.page = square_round(map_area().grown(-cell_size_m), margin)}};
    draw_plots(*this, drawn.drawing);
    return drawn;
}

Rect TownPlan::map_area() const {
    Rect area;
    for (const Vertex& plot : plots) {
        area.include(plot.position);
    }
    return area.grown(cell_size_m);
}

/// `vertices` and `plots` are in the same order.
void TownPlan::write_json(const Sink& write) const {
    const auto write_list = [&](const char* opening, const auto& items, auto value_of) {
        write(opening);
        for (const auto& item : items) {
            write((&item == items.data() ? "\n    " : ",\n    ") + compact_json(value_of(item)));
        }
    };
    write_list(",\n  \"quad_grid\": {\"vertices\": [", plots,
               [](const Vertex& it) { return pair_value(it.position); });
    write_list("\n  ], \"quads\": [", quads, [](const std::array<int, 4>& quad) {
        return Value::list({quad[0], quad[1], quad[2], quad[3]});
    });
    write_list("\n  ], \"plots\": [", plots, [](const Vertex& it) {
        Value storeys = Value::list();
        for (int storey = 1; it.storeys >> storey != 0; ++storey) {
            if ((it.storeys >> storey & 1) != 0) {
                storeys.append(storey);
            }
        }
        return Value::record({{"plot", Value::list({it.id.x, it.id.y})},
                              {"surface", surface_names[static_cast<std::size_t>(it.surface)]},
                              {"storeys", storeys}});
    });
    write("\n  ]}");
}

void TownPlan::draw_grid(const Look& look, glm::vec3 offset, Overlay& overlay) const {
    constexpr float lift_m = 0.12F;
    constexpr float boundary_m = 0.9F;
    constexpr float vertex_m = 0.8F;
    const Ink pen{look.grid_colour.shares(), 0.4F};
    const auto place = [&](const Vertex& it) { return at_height(it.position, lift_m) + offset; };

    // Every quad has a corner that is not on the boundary, so no edge cuts across between two.
    for (const std::array<int, 4>& quad : quads) {
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const Vertex& from = plots[quad[i]];
            const Vertex& to = plots[quad[(i + 1) % 4]];
            const bool is_boundary = from.is_boundary && to.is_boundary;
            if (is_boundary && look.grid_boundary) {
                overlay.add_ribbon(place(from), place(to), boundary_m, boundary_m / 4, pen);
            } else if (look.grid_edges && (is_boundary || quad[i] < quad[(i + 1) % 4])) {
                overlay.add_line(place(from), place(to), pen);
            }
        }
    }
    for (std::size_t i = 0; look.grid_vertices && i < plots.size(); ++i) {
        overlay.add_ribbon(place(plots[i]), place(plots[i]), vertex_m, vertex_m / 2, pen);
    }
}

}  // namespace undercroft
