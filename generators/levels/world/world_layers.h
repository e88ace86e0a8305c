#pragma once

#include "generators/indoor/breaches.h"
#include "generators/land/landscape.h"
#include "generators/levels/depths/parameters.h"
#include "generators/levels/depths/stair_foot.h"
#include "generators/levels/world/buildings/built_site.h"
#include "generators/levels/world/parameters.h"
#include "generators/levels/world/road_layer.h"

namespace undercroft {

/// The layers of a world, from the coarsest: relief, sites, roads, buildings, and then the
/// earthworks that make the land meet them. Each reads only those before it, and what they keep
/// only saves work. Any thread may use it.
class WorldLayers final : public Earthworks {
public:
    /// Throws `InputError` if the kit lacks a module.
    WorldLayers(const WorldParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit);

    void apply(const SampleTile& tile, Grid<float>& heights, Grid<Wear>& wear) const override;

    /// The finished land.
    [[nodiscard]] Land sample_land(const SampleTile& tile) const {
        return landscape_.sample_land(tile, this);
    }

    [[nodiscard]] std::shared_ptr<const BuiltSite> buildings_of(const Site& site) const;

    /// The depths under some chunks, with the stairs that come down to them.
    [[nodiscard]] IndoorPlan plan_below(const ChunkRange& chunks) const;
    [[nodiscard]] std::shared_ptr<const Scene> build_below(ChunkCoord chunk,
                                                           const Breaches& breaches) const;
    [[nodiscard]] Seed depths_seed() const { return depths_seed_; }

    [[nodiscard]] const Kit& kit() const { return *kit_; }
    [[nodiscard]] const Modules& modules() const { return modules_; }
    [[nodiscard]] const Landscape& landscape() const { return landscape_; }
    [[nodiscard]] const SiteLayer& sites() const { return sites_; }
    [[nodiscard]] const RoadLayer& roads() const { return roads_; }

private:
    [[nodiscard]] std::vector<StairFoot> stairs_in(const ChunkRange& chunks) const;

    std::shared_ptr<const Kit> kit_;
    Modules modules_;
    DepthsParameters depths_;
    Seed depths_seed_;
    Landscape landscape_;
    SiteLayer sites_;
    RoadLayer roads_;
    LruCache<std::uint64_t, BuiltSite> buildings_{16};
};

inline WideRect area_of(const ChunkRange& chunks) {
    return {wide_on_plan(chunks.first.corner()),
            wide_on_plan(chunks.last.corner()) + double{chunk_size_m}};
}

}  // namespace undercroft
