#include "generators/levels/world/lay_road.h"

#include <utility>

#include "generators/land/ramp.h"
#include "generators/levels/world/parameters.h"
#include "generators/levels/world/road_path.h"
#include "generators/levels/world/stairway.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

using Points = std::vector<Road::Point>;

constexpr int way_stride = static_cast<int>(road_grid_m / ground_spacing_m);
constexpr float gate_m = 12;  ///< From a site's edge to where its roads meet.

/// A road is straight and level for this far before a bridge.
constexpr float approach_m = 3.5F;

/// The way out of a site toward a place. Only a town has a choice, and a harbour only to landward.
glm::vec2 way_out(const Site& site, glm::dvec2 toward) {
    if (!site.is_town()) {
        return site.facing();
    }
    constexpr float least_landward = 0.35F;
    const Heading seaward = Heading::from_yaw(site.yaw);
    glm::vec2 way = seaward.turn_back(glm::normalize(glm::vec2(toward - site.centre)));
    if (site.kind == Site::Kind::harbour && way.y > -least_landward) {
        way = {std::copysign(std::sqrt(1 - least_landward * least_landward), way.x),
               -least_landward};
    }
    return seaward.turn(way);
}

/// A point on the line out of a site, that far from its middle. An entrance's door is to one side.
glm::vec2 along_way_out(const Site& site, glm::vec2 way, float metres) {
    const glm::vec2 aside = site.kind == Site::Kind::entrance
                                ? on_plan(Stairway(site).landings().front() - site.in_world({}))
                                : glm::vec2(0);
    return aside + way * (metres - glm::dot(aside, way));
}

/// A road ends at a door, or well under a town's paving.
glm::vec2 end_of_road(const Site& site, glm::vec2 way) {
    return along_way_out(site, way, site.radius * 0.52F);
}

/// Sites bar the way. Hillsides, the water's edge and patches of noise make it dearer.
Grid<float> find_extra_costs(const SampleTile& tile, const Grid<float>& heights,
                             const std::vector<Site>& sites) {
    const Grid<float> noise = Noise({NoiseKind::perlin, 0.018F}, Seed()).fill(tile);
    Grid<float> extra_costs(tile.area.grown(-1), 0);
    for (const GridPoint point : extra_costs.area()) {
        const auto rise = [&](GridPoint way) {
            return heights[point + way] - heights[point - way];
        };
        const float steepness =
            glm::length(glm::vec2(rise({1, 0}), rise({0, 1}))) / (2 * road_grid_m);
        extra_costs[point] =
            steepness > 0.75F ? -1
                              : 4 * steepness * steepness + ramp(-0.2F, 0.6F, noise[point]) * 0.7F +
                                    ramp(world_sea_m + 1.6F, world_sea_m, heights[point]) * 0.8F;
    }
    for (const Site& site : sites) {
        const float reach = site.radius + 4;
        for (const GridPoint point :
             points_in(tile, WideRect{site.centre, site.centre}.grown(reach))
                 .clipped(extra_costs.area())) {
            extra_costs[point] =
                glm::distance(place_of(tile, point), site.centre) < reach ? -1 : extra_costs[point];
        }
    }
    return extra_costs;
}

/// Eases the bends of a stretch, by averaging and then by Chaikin's cutting of corners. Its ends
/// stay.
Points round_off(Points points) {
    for (int pass = 0; pass < 2; ++pass) {
        const Points before = points;
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            points[i].position = (before[i - 1].position + before[i + 1].position) * 0.25F +
                                 before[i].position * 0.5F;
        }
    }

    Points cut{points.front()};
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        for (const float share : {0.25F, 0.75F}) {
            cut.push_back({glm::mix(points[i].position, points[i + 1].position, share)});
        }
    }
    cut.push_back(points.back());
    return cut;
}

/// Cuts and fills a stretch until none of it is too steep. False if its ends are too far apart in
/// height for that.
bool grade(Points& points) {
    const auto hold = [&](std::size_t point, std::size_t by) {
        const float most =
            steepest_road * glm::length(on_plan(points[point].position - points[by].position));
        float& height = points[point].position.y;
        const float held =
            std::clamp(height, points[by].position.y - most, points[by].position.y + most);
        return std::abs(std::exchange(height, held) - held) < 0.01F;
    };
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        points[i].position.y = std::max(points[i].position.y, world_sea_m + 1);
        hold(i, i - 1);
    }
    for (std::size_t i = points.size() - 2; i > 0; --i) {
        hold(i, i + 1);
    }
    return hold(0, 1);
}

/// The stretches between bridges are each eased by themselves. None if one cannot be.
Points ease(const std::vector<RoadNode>& way, const Grid<float>& heights) {
    Points road;
    Points stretch;
    const auto finish_stretch = [&] {
        stretch = round_off(std::move(stretch));
        const bool is_graded = grade(stretch);
        road.insert(road.end(), stretch.begin(), stretch.end());
        return is_graded;
    };
    const auto at = [](GridPoint node, float height) {
        return at_height(glm::vec2(node) * road_grid_m, height);
    };

    for (std::size_t i = 0; i < way.size(); ++i) {
        if (!way[i].is_bridge) {
            stretch.push_back({at(way[i].node, heights[way[i].node])});
            continue;
        }
        const glm::vec3 near = at(way[i].node, -bedding_m);
        const glm::vec3 far = at(way[++i].node, -bedding_m);
        const glm::vec3 approach = glm::normalize(far - near) * approach_m;
        stretch.push_back({near - approach});
        if (i == 1 || i + 1 == way.size() || !finish_stretch()) {
            return {};
        }
        road.insert(road.end(), {{near, true}, {far}});
        stretch = {{far + approach}};
    }
    return finish_stretch() ? road : Points{};
}

}  // namespace

Road lay_road(const Site& from, const Site& to, const Relief& relief, const SiteLayer& sites) {
    const WideRect bounds = road_bounds(from, to);
    const SampleTile tile = tile_about(
        from.centre,
        GridRect::under({bounds.min - from.centre, bounds.max - from.centre}, road_grid_m)
            .grown(-1),
        way_stride);
    const std::vector<Site> near = sites.within(bounds.grown(site_reach_m));
    Grid<float> heights = relief.heights(tile);
    for (const Site& site : near) {
        level_site(site, tile, heights);
    }

    const glm::vec2 across(to.centre - from.centre);
    const glm::vec2 leaving = way_out(from, to.centre);
    const glm::vec2 arriving = way_out(to, from.centre);
    const GridPoint first =
        glm::round(along_way_out(from, leaving, from.radius + gate_m) / road_grid_m);
    const GridPoint last =
        glm::round((across + along_way_out(to, arriving, to.radius + gate_m)) / road_grid_m);
    const std::vector<RoadNode> way =
        find_road_path(heights, find_extra_costs(tile, heights, near), first, last);

    Road road{from.id, to.id, from.centre, way.empty() ? Points{} : ease(way, heights)};
    if (!road.points.empty()) {
        road.points.insert(road.points.begin(),
                           {at_height(end_of_road(from, leaving), from.height - bedding_m)});
        road.points.push_back(
            {at_height(across + end_of_road(to, arriving), to.height - bedding_m)});
    }
    return road;
}

}  // namespace undercroft
