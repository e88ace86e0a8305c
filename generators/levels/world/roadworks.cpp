#include "generators/levels/world/roadworks.h"

#include "generators/land/ramp.h"
#include "generators/levels/world/buildings/bridge.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

constexpr float level_m = 2.6F;  ///< From the middle to where a bank begins.
constexpr float bank_slope = 0.55F;

/// The roads about one sample. Their heights are blended, the nearest counting far the most, so
/// that there is no step where two meet.
struct Nearness {
    float to_road = road_reach_m;
    float to_bridge = road_reach_m;
    float weight = 0;
    float weighted_height = 0;
};

void add_stretch(const Road& road, std::size_t index, const SampleTile& tile,
                 Grid<Nearness>& nearness) {
    const glm::vec3 from = road.points[index].position;
    const glm::vec3 way = road.points[index + 1].position - from;
    const Rect extent{glm::min(on_plan(from), on_plan(from + way)),
                      glm::max(on_plan(from), on_plan(from + way))};
    const WideRect reached =
        WideRect{road.origin + glm::dvec2(extent.min), road.origin + glm::dvec2(extent.max)}.grown(
            road_reach_m);
    const glm::vec2 inverse = on_plan(way) / std::max(glm::dot(on_plan(way), on_plan(way)), 1e-4F);

    for (const GridPoint point : points_in(tile, reached)) {
        const glm::vec2 offset = glm::vec2(place_of(tile, point) - road.origin) - on_plan(from);
        const float share = std::clamp(glm::dot(offset, inverse), 0.0F, 1.0F);
        const float distance = glm::distance(offset, on_plan(way) * share);
        if (distance < road_reach_m) {
            const float closeness = (road_reach_m - distance) / (2 + distance * distance);
            Nearness& here = nearness[point];
            float& least = road.points[index].is_bridge ? here.to_bridge : here.to_road;
            least = std::min(least, distance);
            here.weight += closeness * closeness;
            here.weighted_height += closeness * closeness * (from.y + way.y * share);
        }
    }
}

/// From 0 on a site's level ground to 1 a little way off it.
float freedom_at(glm::dvec2 place, std::span<const Site> sites) {
    float freedom = 1;
    for (const Site& site : sites) {
        freedom *= ramp(site.radius, site.radius + 8, glm::length(glm::vec2(place - site.centre)));
    }
    return freedom;
}

}  // namespace

void cut_roads(std::span<const std::shared_ptr<const Road>> roads, std::span<const Site> sites,
               const SampleTile& tile, Grid<float>& heights, Grid<Wear>& wear) {
    if (roads.empty()) {
        return;
    }
    Grid<Nearness> nearness(tile.area, {});
    for (const std::shared_ptr<const Road>& road : roads) {
        for (std::size_t i = 0; i + 1 < road->points.size(); ++i) {
            add_stretch(*road, i, tile, nearness);
        }
    }

    for (const GridPoint point : tile.area) {
        const Nearness& here = nearness[point];
        if (here.weight == 0) {
            continue;
        }
        const float nearest = std::min(here.to_road, here.to_bridge);
        const float level = here.weighted_height / here.weight;
        const float highest = level + bank_slope * std::max(nearest - level_m, 0.0F);
        const float lowest = level - bank_slope * std::max(here.to_road - level_m, 0.0F);
        const float share = ramp(road_reach_m, road_reach_m / 2, nearest) *
                            freedom_at(place_of(tile, point), sites);
        heights[point] += (std::clamp(heights[point], lowest, highest) - heights[point]) * share;

        constexpr float verge_m = 1.8F;
        wear[point].road =
            std::clamp(0.5F + (Road::half_width_m - here.to_road) / (2 * verge_m), 0.0F, 1.0F);
        wear[point].room_m = std::min({Wear::ample_m, here.to_road - Road::half_width_m,
                                       here.to_bridge - bridge_half_width_m});
    }
}

}  // namespace undercroft
