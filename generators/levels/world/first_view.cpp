#include "generators/levels/world/first_view.h"

#include "generators/land/overview.h"
#include "generators/land/ramp.h"
#include "generators/levels/world/tiles.h"
#include "generators/levels/world/tour.h"

namespace undercroft {
namespace {

constexpr int view_stride = 2;
constexpr float survey_pitch_m = view_stride * ground_spacing_m;
constexpr float eye_m = 1.6F;

constexpr std::size_t most_towns_tried = 7;
constexpr float good_score = 0.3F;

/// From 0 to 1: how clear of land and woods the foot of a site is, and a stretch to each side of
/// it. Places are from the site's centre.
float clearness(const Land& land, const Site& site, glm::vec3 eye) {
    const float range = glm::length(on_plan(eye));
    const glm::vec2 ahead = -on_plan(eye) / range;
    float clear = 1;
    for (const float aside : {0.0F, -0.6F, 0.6F}) {
        const glm::vec3 mark = at_height(
            glm::vec2(ahead.y, -ahead.x) * (aside * site.radius) - ahead * (site.radius * 0.8F),
            site.height + 1.5F);
        const auto steps = static_cast<int>((range - site.radius) / survey_pitch_m);
        float hidden = 0;
        for (int step = 1; step < steps; ++step) {
            const glm::vec3 sight =
                glm::mix(eye, mark, static_cast<float>(step) / static_cast<float>(steps));
            const GridPoint point = glm::round(on_plan(sight) / survey_pitch_m);
            hidden = std::max({hidden, land.samples[point].woods(),
                               ramp(-0.5F, 1, land.heights[point] - sight.y)});
        }
        clear *= 1 - 0.9F * hidden;
    }
    return clear;
}

/// The relief for a kilometre round a site, to tell what stands behind it.
class HorizonCuller {
public:
    HorizonCuller(const Site& site, const Relief& relief)
        : heights_(relief.heights(
              tile_about(site.centre, GridRect{{0, 0}, {1, 1}}.grown(reach), stride))) {}

    /// From 0 to 1: whether there are mountains ahead, to the left, in the middle and to the right.
    [[nodiscard]] float grandeur(glm::vec3 eye, glm::vec2 ahead) const {
        float total = 0;
        for (const float aside : {-0.6F, -0.3F, 0.0F, 0.3F, 0.6F}) {
            const glm::vec2 way = glm::normalize(ahead + glm::vec2(ahead.y, -ahead.x) * aside);
            float steepest = 0;
            for (int step = 4; step < reach - 4; ++step) {
                const float range = static_cast<float>(step) * pitch_m;
                steepest = std::max(
                    steepest,
                    (heights_.value_or(glm::round((on_plan(eye) + way * range) / pitch_m), 0) -
                     eye.y) /
                        range);
            }
            total += ramp(0.04F, 0.17F, steepest) * ramp(0.6F, 0.35F, steepest);
        }
        return std::min(total / 3, 1.0F);
    }

private:
    static constexpr int stride = 24;
    static constexpr int reach = 22;
    static constexpr float pitch_m = stride * ground_spacing_m;

    Grid<float> heights_;
};

/// The place nearest to the origin that is mostly land for a kilometre round, or else the origin.
glm::dvec2 find_homeland(const Relief& relief) {
    constexpr int stride = 256;
    const SampleTile tile{{}, GridRect{{0, 0}, {1, 1}}.grown(32), stride};
    const Grid<float> heights = relief.heights(tile);
    std::optional<glm::dvec2> nearest;
    for (const GridPoint point : tile.area.grown(-2)) {
        int dry = 0;
        for (const GridPoint other : GridRect{point - 2, point + 3}) {
            dry += heights[other] > world_sea_m ? 1 : -1;
        }
        if (dry > 4 && (!nearest || glm::length(place_of(tile, point)) < glm::length(*nearest))) {
            nearest = place_of(tile, point);
        }
    }
    return nearest.value_or(glm::dvec2(0));
}

std::vector<Site> by_nearness(std::vector<Site> sites, glm::dvec2 home) {
    const auto cost_of = [&](const Site& site) {
        return glm::distance(site.centre, home) - (site.kind == Site::Kind::harbour ? 400 : 0) -
               site.radius * 10;
    };
    std::stable_sort(sites.begin(), sites.end(),
                     [&](const Site& a, const Site& b) { return cost_of(a) < cost_of(b); });
    sites.resize(std::min(sites.size(), most_towns_tried));
    return sites;
}

Level::Start find_wild_view(const Landscape& landscape) {
    constexpr int samples = 65;
    constexpr int widest = 1 << 16;
    for (int size = 1025;; size = 2 * size - 1) {
        const Overview overview(landscape, nullptr, size, samples);
        if (size >= widest || overview.highest() >= world_sea_m + 10) {
            return overview.find_start();
        }
    }
}

}  // namespace

Viewpoint find_viewpoint(const WorldLayers& layers, const Site& site) {
    const float best_range = site.is_town() ? site.radius * 2.1F : site.radius * 1.5F + 12;
    const float furthest = best_range * 1.5F;
    const int reach = static_cast<int>(furthest / survey_pitch_m) + 3;
    const Land land = layers.sample_land(
        tile_about(site.centre, GridRect{{0, 0}, {1, 1}}.grown(reach), view_stride));

    const HorizonCuller skyline(site, layers.landscape().relief());

    const glm::vec2 before =
        site.facing() * (site.radius + 2) * (site.kind == Site::Kind::harbour ? -1.0F : 1.0F);
    Viewpoint best{{site.in_world(before), yaw_towards(-before)}};
    for (const RoadLayer::Branch& branch : layers.roads().from(site)) {
        const Waypoints way = by_road(*branch.road, branch.to);
        for (std::size_t i = 0; i + 3 < way.size(); ++i) {
            const glm::vec3 feet = way[i] - wide_at_height(site.centre, 0);
            const float range = glm::length(on_plan(feet));
            if (range > furthest) {
                continue;
            }

            // The road should lead the eye to it, from a little above, with mountains beyond it and
            // the evening sun on a town, or a site's door toward the eye.
            const glm::vec2 ahead = -on_plan(feet) / range;
            const glm::vec2 onward = glm::normalize(on_plan(way[i + 3] - way[i]));
            const auto wish = [](float met, float least) { return glm::mix(least, 1.0F, met); };
            const float score =
                clearness(land, site, feet + glm::vec3(0, eye_m, 0)) *
                wish(ramp(0.45F, 0.1F, std::abs(range / best_range - 1)), 0.05F) *
                wish(ramp(0.6F, 0.95F, glm::dot(ahead, onward)), 0.3F) *
                wish(ramp(-2, 5, feet.y - site.height), 0.6F) *
                wish(skyline.grandeur(feet, ahead), 0.3F) *
                wish(site.is_town() ? ramp(-0.7F, 0.4F, ahead.x)
                                    : ramp(0, -0.7F, glm::dot(ahead, site.facing())),
                     site.is_town() ? 0.35F : 0.02F);
            if (score > best.score) {
                best = {{way[i], yaw_towards(ahead * 6.0F + onward)}, score};
            }
        }
    }
    return best;
}

Level::Start find_first_view(const WorldLayers& layers) {
    const glm::dvec2 home = find_homeland(layers.landscape().relief());
    std::vector<Site> sites = layers.sites().around(home, 2000);
    std::erase_if(sites, [](const Site& site) { return !site.is_town(); });
    sites = sites.empty() ? nearest_sites(layers.sites(), home, [](const Site&) { return true; })
                          : sites;

    std::optional<Viewpoint> best;
    for (const Site& site : by_nearness(std::move(sites), home)) {
        Viewpoint next = find_viewpoint(layers, site);
        if (!best || next.score > best->score) {
            next.score *=
                roads_to(layers.roads(), site, is_entrance, Tour::patience_m).empty() ? 0.05F : 1;
            best = !best || next.score > best->score ? next : best;
        }
        if (best->score > good_score) {
            break;
        }
    }
    return best ? best->start : find_wild_view(layers.landscape());
}

}  // namespace undercroft
