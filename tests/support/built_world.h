#pragma once

#include "generators/levels/world/atlas.h"
#include "tests/support/support.h"

namespace undercroft {

/// An open world, generated from JSON parameters.
struct BuiltWorld {
    explicit BuiltWorld(int seed, const std::string& parameters = "{}")
        : recipe(make_recipe("world", std::to_string(seed), parameters, *kit)),
          level(recipe.generate(kit)),
          atlas(*level->as<Atlas>()) {}

    [[nodiscard]] WideRect round_start(double reach_m) const {
        const glm::dvec2 start = wide_on_plan(level->start().feet);
        return WideRect{start, start}.grown(reach_m);
    }

    /// The one of a kind that is nearest to the start. Throws if there is none within 5 km.
    [[nodiscard]] Site nearest(Site::Kind kind) const {
        std::vector<Site> sites = atlas.sites_in(round_start(5000));
        std::erase_if(sites, [&](const Site& site) { return site.kind != kind; });
        const auto range = [start = level->start().feet](const Site& site) {
            return glm::distance(site.in_world({}), start);
        };
        std::sort(sites.begin(), sites.end(),
                  [&](const Site& a, const Site& b) { return range(a) < range(b); });
        return sites.at(0);
    }

    static ChunkRange chunks_round(const Site& site, int rings) {
        return ChunkRange::around(ChunkCoord::containing(site.in_world({})), rings);
    }

    std::shared_ptr<const Kit> kit = world_kit();
    Recipe recipe;
    std::shared_ptr<const EditedLevel> level;
    const Atlas& atlas;
};

}  // namespace undercroft
