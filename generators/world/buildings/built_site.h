#pragma once

#include <optional>

#include "engine/scene/scene.h"
#include "generators/dressing/style.h"
#include "generators/sites.h"
#include "generators/townscape/building_site.h"
#include "generators/townscape/ward.h"

namespace undercroft {

/// All that stands at a site, measured from its centre and its floor.
struct BuiltSite {
    std::vector<Instance> instances;

    /// For each sample round the centre, how far it is from any of them, up to `Wear::ample_m`.
    Grid<float> clearance;

    std::optional<Ward> town;
};

/// What sites are built of.
struct Masons {
    const Kit& kit;
    const Modules& modules;
    const Style& style;
};

BuiltSite build_site(const Site& site, const Masons& masons);

/// Each kind, round the origin. Those with a door have it toward +Z, but for an entrance, which
/// is already turned.
void build_town(const Site& site, const Masons& masons, BuiltSite& built);
void build_maze(const Site& site, const Masons& masons, std::vector<Instance>& instances);
void build_ruin(const Site& site, const Masons& masons, std::vector<Instance>& instances);
void build_entrance(const Site& site, const Masons& masons, std::vector<Instance>& instances);

}  // namespace undercroft
