#include "generators/indoor/indoor_plan.h"
#include "generators/indoor/paths.h"
#include "generators/indoor/without_secrets.h"
#include "generators/level/draw_image.h"

namespace undercroft {
namespace {

constexpr Colour path_ink{0xF0AA55};

/// Any other theme has the colour of a plain room.
Colour colour_of_theme(const Theme& theme) {
    static const std::map<Theme, Colour> colours{
        {"entrance", {0xD8D2C0}}, {"crypt", {0x9FB5A0}},     {"library", {0xC9A47E}},
        {"armoury", {0xA9B6CC}},  {"prison", {0x9A94A6}},    {"shrine", {0xC3A6C9}},
        {"treasury", {0xE6CB74}}, {"great_hall", {0xD9A08C}}};
    const auto found = colours.find(theme);
    return found != colours.end() ? found->second : Colour{0xC4BCA8};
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

void draw_marks(const IndoorPlan& layout, int floor, Drawing& drawing) {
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

void draw_cells(const IndoorPlan& layout, int floor, bool has_path, Drawing& drawing) {
    drawing.add(runs_of(layout.area(), [&](GridPoint cell) { return layout.is_open(floor, cell); }),
                ink::wash(ink::slate));
    for (const Room& room : layout.rooms) {
        if (room.floor == floor) {
            drawing.add(
                runs_of(room.bounds, [&](GridPoint cell) { return layout.holds(room, cell); }),
                ink::wash(colour_of_theme(room.theme)));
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

}  // namespace

Chart IndoorPlan::chart(const ChartRequest& request) const {
    Chart drawn{blank_image(glm::ivec2(request.side), chart_ground),
                {.page = square_round(metres_of(area()), 0.01F)}};
    draw_cells(request.has_spoilers ? *this : without_secrets(*this), request.floor,
               request.has_spoilers, drawn.drawing);
    return drawn;
}

}  // namespace undercroft
