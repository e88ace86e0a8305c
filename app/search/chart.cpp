#include "app/search/chart.h"

#include <algorithm>

#include "app/export/maps/paint.h"
#include "generators/level/draw_image.h"

namespace undercroft {

Image painted(Chart chart) {
    paint_over(chart.background, chart.drawing);
    return std::move(chart.background);
}

Image draw_overview(const Plan& plan, int floors, int side) {
    const int columns = floors > 4 ? 3 : floors > 1 ? 2 : 1;
    const int part = side / columns;
    const int rows = (floors + columns - 1) / columns;
    Image whole = blank_image({side, side}, chart_ground);
    for (int floor = 0; floor < floors; ++floor) {
        paste_image(painted(plan.chart({part, floor})),
                    {floor % columns * part, floor / columns * part + (columns - rows) * part / 2},
                    whole);
    }
    return whole;
}

void paste_image(const Image& part, glm::ivec2 corner, Image& whole) {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * part.width;
    for (std::ptrdiff_t row = 0; row < part.height; ++row) {
        std::copy_n(part.rgba.begin() + row * row_bytes, row_bytes,
                    whole.rgba.begin() + 4 * ((corner.y + row) * whole.width + corner.x));
    }
}

}  // namespace undercroft
