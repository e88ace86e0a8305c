#include "app/export/maps/hatching.h"

#include <algorithm>
#include <set>

#include "engine/core/grid.h"
#include "engine/core/heading.h"
#include "engine/core/random.h"

namespace undercroft {
namespace {

constexpr float pitch_m = 1.25F;
constexpr float stroke_gap_m = 0.29F;
constexpr int strokes_a_side = 3;

/// Neighbouring bundles stop this far short of one another.
constexpr float clearance_m = 0.05F;

struct Bundle {
    glm::vec2 centre;
    Heading heading;
};

Bundle bundle_at(GridPoint place) {
    Random random(Seed().derive(place.x, place.y));
    const float x = random.uniform(0.15F, 0.85F);
    const float y = random.uniform(0.15F, 0.85F);

    // Each is turned well away from the four beside it.
    const float yaw = static_cast<float>((place.x + 2 * place.y) % 3) * 60 + random.uniform(0, 44);
    return {(glm::vec2(place) + glm::vec2(x, y)) * pitch_m, Heading::from_yaw(yaw)};
}

void add_strokes(GridPoint place, std::vector<Polyline>& strokes) {
    const Bundle own = bundle_at(place);
    std::vector<glm::vec2> to_neighbours;
    for (const GridPoint other : GridRect{place - 1, place + 2}) {
        if (other != place) {
            to_neighbours.push_back(bundle_at(other).centre - own.centre);
        }
    }

    const glm::vec2 way = own.heading.forward();
    for (int stroke = -strokes_a_side; stroke <= strokes_a_side; ++stroke) {
        const glm::vec2 aside = own.heading.across() * (static_cast<float>(stroke) * stroke_gap_m);
        float first = -pitch_m;
        float last = pitch_m;
        for (const glm::vec2 step : to_neighbours) {
            const glm::vec2 outward = glm::normalize(step);
            const float room = glm::length(step) / 2 - clearance_m - glm::dot(aside, outward);
            const float rate = glm::dot(way, outward);
            last = rate >= 0 ? std::min(last, room / std::max(rate, 1e-6F)) : last;
            first = rate < 0 ? std::max(first, room / rate) : first;
        }
        if (last - first > stroke_gap_m) {
            strokes.push_back({own.centre + aside + way * first, own.centre + aside + way * last});
        }
    }
}

}  // namespace

std::vector<Polyline> hatch(const std::vector<Polyline>& edges) {
    std::set<std::pair<int, int>> places;
    for (const Polyline& edge : edges) {
        const glm::vec2 way = edge[1] - edge[0];
        const Rect near =
            Rect{glm::min(edge[0], edge[1]), glm::max(edge[0], edge[1])}.grown(hatching_reach_m);
        for (const GridPoint place : GridRect::under(near, pitch_m)) {
            const glm::vec2 offset = bundle_at(place).centre - edge[0];
            const float along =
                std::clamp(glm::dot(offset, way) / std::max(glm::dot(way, way), 1e-6F), 0.0F, 1.0F);
            if (glm::distance(offset, way * along) < hatching_reach_m) {
                places.emplace(place.y, place.x);
            }
        }
    }
    std::vector<Polyline> strokes;
    for (const auto& [row, column] : places) {
        add_strokes({column, row}, strokes);
    }
    return strokes;
}

}  // namespace undercroft
