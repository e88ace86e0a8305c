#include "generators/levels/world/world_layers.h"

#include "generators/land/ramp.h"
#include "generators/levels/depths/depths.h"
#include "generators/levels/depths/plan.h"
#include "generators/levels/world/farmland.h"
#include "generators/levels/world/roadworks.h"
#include "generators/levels/world/stairway.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

/// Woods are felled for this far round a site, so that it can be seen.
constexpr float town_clearing_m = farmland_m;
constexpr float least_clearing_m = 34;

LandParameters land_of(const WorldParameters& world) {
    return {.frequency = 0.0026F,
            .height = 150,
            .octaves = 7,
            .sea_level = world_sea_m,
            .ridges = 0.5F + 0.8F * world.mountains,
            .plains = 0.95F,
            .moisture = 0.24F + 0.5F * world.forest,
            .temperature = world.temperature,
            .tree_spacing = 5,
            .undergrowth = world.undergrowth,
            .mainland = Mainland{world.sea_level, world.mountains, world.rivers}};
}

void clear_round(const Site& site, const BuiltSite& built, const SampleTile& tile,
                 Grid<Wear>& wear) {
    const float clearing = site.is_town() ? town_clearing_m : least_clearing_m;
    for (const GridPoint point :
         points_in(tile, WideRect{site.centre, site.centre}.grown(site.radius + clearing))) {
        const glm::vec2 offset = place_of(tile, point) - site.centre;
        const float room =
            built.clearance.value_or(GridPoint(offset / ground_spacing_m), Wear::ample_m);
        Wear& here = wear[point];
        here.cleared = std::max(
            here.cleared, ramp(clearing, clearing * 0.45F, glm::length(offset) - site.radius));
        here.room_m = std::min(here.room_m, room);
        here.road = std::max(here.road, ramp(1.6F, -0.4F, room) * (site.is_town() ? 0.9F : 0.62F));
    }
}

}  // namespace

WorldLayers::WorldLayers(const WorldParameters& parameters, Seed seed,
                         std::shared_ptr<const Kit> kit)
    : kit_(std::move(kit)),
      modules_(*kit_),
      depths_{
          .style = fit_style(
              {.prop_density = parameters.prop_density, .prop_rules = kit_->prop_rules}, *kit_)},
      depths_seed_(seed.derive("depths")),
      landscape_(land_of(parameters), seed.derive("landscape"), kit_),
      sites_(landscape_.relief(), parameters.site_density, seed.derive("sites")),
      roads_(landscape_.relief(), sites_) {}

void WorldLayers::apply(const SampleTile& tile, Grid<float>& heights, Grid<Wear>& wear) const {
    const WideRect area = area_of(tile);
    const std::vector<Site> sites = sites_.within(area.grown(site_reach_m + town_clearing_m / 2));
    for (const Site& site : sites) {
        level_site(site, tile, heights);
    }
    cut_roads(roads_.within(area.grown(road_reach_m)), sites, tile, heights, wear);
    for (const Site& site : sites) {
        clear_round(site, *buildings_of(site), tile, wear);
        if (site.is_town()) {
            till_round(site, tile, wear);
        }
    }
}

std::shared_ptr<const BuiltSite> WorldLayers::buildings_of(const Site& site) const {
    return buildings_.get(site.id.bits(), [&] {
        return build_site(site, {*kit_, modules_, depths_.style});
    });
}

IndoorPlan WorldLayers::plan_below(const ChunkRange& chunks) const {
    IndoorPlan layout = plan_depths(chunks, depths_, depths_seed_, stairs_in(chunks.padded(1)));
    layout.top_floor_m = depths_floor_m;
    return layout;
}

std::shared_ptr<const Scene> WorldLayers::build_below(ChunkCoord chunk,
                                                      const Breaches& breaches) const {
    return build_depths_chunk(chunk, depths_, depths_seed_, *kit_, breaches,
                              stairs_in(ChunkRange::around(chunk, 2)));
}

std::vector<StairFoot> WorldLayers::stairs_in(const ChunkRange& chunks) const {
    std::vector<StairFoot> stairs;
    for (const Site& site : sites_.within(area_of(chunks))) {
        if (site.kind == Site::Kind::entrance) {
            stairs.push_back(Stairway(site).foot());
        }
    }
    return stairs;
}

}  // namespace undercroft
