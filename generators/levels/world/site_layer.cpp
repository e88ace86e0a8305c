#include "generators/levels/world/site_layer.h"

#include "generators/algorithms/poisson_disk.h"
#include "generators/land/ramp.h"
#include "generators/levels/world/choose_site.h"
#include "generators/levels/world/parameters.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

constexpr int tract_chunks = 8;
constexpr float tract_m = tract_chunks * chunk_size_m;
constexpr float harbour_depth_m = 3;

/// That is where a road is likeliest to come from.
glm::vec2 toward_nearest(const PoissonSite& point, const std::vector<PoissonSite>& others) {
    glm::vec2 way(2 * SiteLayer::spacing_m, 0);
    for (const PoissonSite& other : others) {
        if (other.id != point.id &&
            glm::distance(other.position, point.position) < glm::length(way)) {
            way = other.position - point.position;
        }
    }
    return glm::normalize(way);
}

static_assert(SiteLayer::spacing_m >= 2 * (site_reach_m + most_shift_m));

}  // namespace

std::vector<Site> SiteLayer::within(const WideRect& area) const {
    const WideRect candidates = area.grown(most_shift_m);
    const SampleCoord first = glm::floor(candidates.min / double{tract_m});
    const SampleCoord last = glm::floor(candidates.max / double{tract_m});

    std::vector<Site> sites;
    for (const ChunkCoord tract : ChunkRange{{first.x, first.y}, {last.x, last.y}}.chunks()) {
        const ChunkCoord corner{tract.x * tract_chunks, tract.z * tract_chunks};
        const auto planned = tracts_.get(corner, [&] { return plan_tract(corner); });
        std::copy_if(planned->begin(), planned->end(), std::back_inserter(sites),
                     [&](const Site& site) { return area.contains(site.centre); });
    }
    std::sort(sites.begin(), sites.end(),
              [](const Site& a, const Site& b) { return a.id.bits() < b.id.bits(); });
    return sites;
}

std::vector<Site> SiteLayer::plan_tract(ChunkCoord first) const {
    const std::vector<PoissonSite> around = poisson_disk(
        Rect{glm::vec2(0), glm::vec2(tract_m)}.grown(2 * spacing_m), spacing_m, seed_, first);
    std::vector<Site> sites;
    for (const PoissonSite& point : around) {
        const glm::dvec2 candidate = wide_on_plan(first.corner()) + glm::dvec2(point.position);
        if (cell_holding(point.position, tract_m) != GridPoint(0) ||
            !Random(point.id).chance(density_)) {
            continue;
        }
        if (std::optional<Site> site =
                choose_site(candidate, point.id, toward_nearest(point, around), relief_)) {
            sites.push_back(std::move(*site));
        }
    }
    return sites;
}

std::vector<Site> nearest_sites(const SiteLayer& sites, glm::dvec2 place,
                                const std::function<bool(const Site&)>& is_wanted) {
    std::vector<Site> found;
    for (const double reach_m : {1000, 2000, 4000, 8000}) {
        found = sites.around(place, reach_m);
        std::erase_if(found, [&](const Site& site) { return !is_wanted(site); });
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

void level_site(const Site& site, const SampleTile& tile, Grid<float>& heights) {
    const float reach = std::min(site.radius + 48, site_reach_m);
    const glm::vec2 facing = site.facing();
    for (const GridPoint point : points_in(tile, WideRect{site.centre, site.centre}.grown(reach))) {
        const glm::vec2 offset = place_of(tile, point) - site.centre;
        float level = site.height - bedding_m;
        if (site.kind == Site::Kind::harbour) {
            const float bed = std::min(heights[point], world_sea_m - harbour_depth_m);
            level = glm::mix(level, bed, ramp(0, harbour_bank_m, glm::dot(offset, facing)));
        }
        heights[point] =
            glm::mix(heights[point], level, ramp(reach, site.radius, glm::length(offset)));
    }
}

}  // namespace undercroft
