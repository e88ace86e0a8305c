#include "app/export/maps/contours.h"

#include <map>

namespace undercroft {
namespace {

/// The line from a sample to the next along X (0) or Z (1).
using GridEdge = std::tuple<int, int, int>;

}  // namespace

std::vector<Polyline> contours_at(const Grid<float>& heights, float level) {
    const auto above = [&](GridPoint sample) {
        return heights.value_or(sample, level - 1) - level;
    };

    // Going round a square, each edge that climbs through the level leads to the next that falls.
    std::map<GridEdge, GridEdge> next;
    for (const GridPoint square : GridRect{heights.area().min - 1, heights.area().max}) {
        const auto [x, z] = std::pair(square.x, square.y);
        const std::array<bool, 4> is_high{above({x, z}) > 0, above({x + 1, z}) > 0,
                                          above({x + 1, z + 1}) > 0, above({x, z + 1}) > 0};
        const std::array<GridEdge, 4> edges{{{x, z, 0}, {x + 1, z, 1}, {x, z + 1, 0}, {x, z, 1}}};
        for (std::size_t in = 0; in < 4; ++in) {
            if (!is_high[in] && is_high[(in + 1) % 4]) {
                std::size_t out = in + 1;
                while (is_high[(out + 1) % 4]) {
                    ++out;
                }
                next[edges[in]] = edges[out % 4];
            }
        }
    }

    std::vector<Polyline> outlines;
    while (!next.empty()) {
        Polyline& outline = outlines.emplace_back();
        for (auto link = next.extract(next.begin()); link;
             link = next.extract(GridEdge(link.mapped()))) {
            const auto [x, z, axis] = link.key();
            const GridPoint step(1 - axis, axis);
            const float from = above({x, z});
            outline.push_back(glm::vec2(x, z) +
                              glm::vec2(step) * (from / (from - above(GridPoint(x, z) + step))));
        }
    }
    return outlines;
}

}  // namespace undercroft
