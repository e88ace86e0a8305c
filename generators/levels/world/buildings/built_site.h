#pragma once

#include <optional>

#include "engine/scene/scene.h"
#include "generators/indoor/dressing/style.h"
#include "generators/levels/world/sites.h"
#include "generators/settlement/building_site.h"
#include "generators/settlement/ward.h"

namespace undercroft {

/// All that stands at a site, measured from its centre and its floor.
struct BuiltSite {
    std::vector<Instance> instances;

    /// For each sample round the centre, how far it is from any of them, up to `Wear::ample_m`.
    Grid<float> clearance;

    std::optional<Ward> town;
};

/// What sites are built of.
struct SiteKit {
    const Kit& kit;
    const Modules& modules;
    const Style& style;
};

BuiltSite build_site(const Site& site, const SiteKit& site_kit);

/// Each kind, round the origin. Those with a door have it toward +Z, but for an entrance, which
/// is already turned.
void build_town(const Site& site, const SiteKit& site_kit, BuiltSite& built);
void build_maze(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances);
void build_ruin(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances);
void build_entrance(const Site& site, const SiteKit& site_kit, std::vector<Instance>& instances);

}  // namespace undercroft
