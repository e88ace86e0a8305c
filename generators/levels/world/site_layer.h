#pragma once

#include <functional>

#include "engine/core/coordinates.h"
#include "engine/core/lru_cache.h"
#include "generators/land/relief.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// No site changes the height of the land further from its centre than this.
constexpr float site_reach_m = 118;

/// The second layer: where the sites are. It reads the relief alone.
///
/// Candidates are one endless Poisson-disk set, so wide that sites never meet. The density keeps a
/// share of them, and so moves none.
class SiteLayer {
public:
    static constexpr float spacing_m = 352;

    /// The relief must outlive it.
    SiteLayer(const Relief& relief, float density, Seed seed)
        : relief_(relief), density_(density), seed_(seed) {}

    /// Those with their centres in an area, in the order of their ids.
    [[nodiscard]] std::vector<Site> within(const WideRect& area) const;

    [[nodiscard]] std::vector<Site> around(glm::dvec2 place, double reach_m) const {
        return within(WideRect{place, place}.grown(reach_m));
    }

private:
    [[nodiscard]] std::vector<Site> plan_tract(ChunkCoord first) const;

    const Relief& relief_;
    float density_;
    Seed seed_;
    LruCache<ChunkCoord, std::vector<Site>> tracts_{1024};
};

/// The sites within some distance that are wanted, where that is the least that has any.
std::vector<Site> nearest_sites(const SiteLayer& sites, glm::dvec2 place,
                                const std::function<bool(const Site&)>& is_wanted);

/// A harbour's shore falls from its middle to the sea bed over this distance.
constexpr float harbour_bank_m = 10;

/// Levels the land under a site, and eases that into what is round it. A harbour's front is dug
/// out.
void level_site(const Site& site, const SampleTile& tile, Grid<float>& heights);

}  // namespace undercroft
