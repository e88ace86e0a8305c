#include "generators/levels/town/town.h"

#include "generators/levels/town/harbour.h"
#include "generators/levels/world/buildings/built_site.h"
#include "generators/levels/world/choose_site.h"
#include "generators/levels/world/site_layer.h"
#include "generators/settlement/build_house.h"
#include "generators/settlement/build_street.h"

namespace undercroft {
namespace {

/// A town is planned as an island. Where there is land round it instead, its sea becomes fields,
/// and it has no boats or piers there.
void come_ashore(const Site& site, Ward& ward) {
    constexpr float dry_share = 0.2F;
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const float out = site.kind == Site::Kind::harbour
                              ? glm::dot(ward.grid->place(vertex), site.facing()) / harbour_bank_m
                              : 0;
        Plot& plot = ward.plots[vertex];
        if (plot.surface == Surface::water && out < 1) {
            plot = {.surface = out < dry_share ? Surface::field : Surface::water};
        } else if (plot.surface == Surface::bridge && out < dry_share) {
            plot.surface = Surface::street;
        }
    }
}

}  // namespace

void build_town(const Site& site, const SiteKit& site_kit, BuiltSite& built) {
    TownParameters parameters{.rings = static_cast<int>(std::lround(site.radius / ring_m))};
    const bool is_village = parameters.rings < 6;
    parameters.buildings = {.height_variation = is_village ? 1.5F : 3,
                            .density = is_village ? 0.75F : 0.86F,
                            .towers = is_village ? 0.8F : 0.55F,
                            .arches = is_village ? 0.1F : 0.3F,
                            .canals = 0};

    Districts::Coast coast = coast_for(parameters.rings, site.id.derive("coast"));
    coast.seaward = site.facing();
    coast.has_harbour = site.kind == Site::Kind::harbour;
    Ward& ward = built.town.emplace(plan_town(parameters, coast, site.id));
    come_ashore(site, ward);

    Scene scene;
    for (int vertex = 0; vertex < ward.grid->vertex_count(); ++vertex) {
        const BuildingSite plot(ward, vertex, {}, site_kit.modules, site.id.derive("modules"),
                                scene);
        build_street(plot);
        build_house(plot);
    }
    built.instances = std::move(scene.instances);
}

}  // namespace undercroft
