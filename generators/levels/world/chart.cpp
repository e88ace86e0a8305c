#include "generators/levels/world/chart.h"

#include "generators/land/hillshade.h"
#include "generators/land/ramp.h"
#include "generators/level/draw_image.h"
#include "generators/levels/world/tiles.h"

namespace undercroft {
namespace {

/// Quieter than the land's own, so that marks and names stand out. In the order of `Biome`.
constexpr std::array<glm::vec3, biome_count> inks{{{0.72F, 0.62F, 0.38F},
                                                   {0.37F, 0.48F, 0.19F},
                                                   {0.45F, 0.42F, 0.22F},
                                                   {0.14F, 0.29F, 0.11F},
                                                   {0.11F, 0.23F, 0.15F},
                                                   {0.1F, 0.34F, 0.15F},
                                                   {0.36F, 0.33F, 0.29F},
                                                   {0.82F, 0.85F, 0.88F}}};
constexpr glm::vec3 shallows{0.22F, 0.48F, 0.52F};
constexpr glm::vec3 deeps{0.05F, 0.17F, 0.3F};

/// Coarser tiles are without buildings, and then without the level ground that they stand on.
constexpr int coarsest_built = 2;
constexpr int coarsest_levelled = 8;

/// The earthworks that need no roads or buildings.
class Levelling final : public Earthworks {
public:
    explicit Levelling(std::vector<Site> sites) : sites_(std::move(sites)) {}

    void apply(const SampleTile& tile, Grid<float>& heights, Grid<Wear>& /*wear*/) const override {
        for (const Site& site : sites_) {
            level_site(site, tile, heights);
        }
    }

private:
    std::vector<Site> sites_;
};

glm::vec3 ink_of(const LandSample& sample, float depth) {
    glm::vec3 colour(0);
    for (std::size_t biome = 0; biome < biome_count; ++biome) {
        colour += inks.at(biome) * sample.biomes.at(biome);
    }
    colour *= hillshade(sample.slope);
    return glm::mix(colour, glm::mix(shallows, deeps, ramp(-3, 9, depth)),
                    ramp(-0.25F, 0.25F, depth));
}

void ink_buildings(const Site& site, const WorldLayers& layers, const SampleTile& tile,
                   Grid<glm::vec3>& colours) {
    constexpr std::array<std::pair<Role, glm::vec3>, 2> coats{
        {{Role::floor, {0.62F, 0.58F, 0.52F}}, {Role::roof, {0.5F, 0.17F, 0.09F}}}};
    const std::shared_ptr<const BuiltSite> built = layers.buildings_of(site);
    for (const auto& [role, ink] : coats) {
        for (const Instance& instance : built->instances) {
            const Piece& piece = layers.kit().pieces[instance.piece];
            if (piece.role != role || instance.position.y < -1) {
                continue;
            }
            const OrientedBox box = instance.place(piece.bounds);
            const Rect extent = on_plan(box.bounds());
            for (const GridPoint point :
                 points_in(tile, WideRect{extent.min, extent.max}.moved(site.centre))) {
                if (box.distance_to(place_of(tile, point) - site.centre) <= 0) {
                    colours[point] = ink;
                }
            }
        }
    }
}

}  // namespace

Image chart_land(const WorldLayers& layers, const SampleTile& tile) {
    const std::vector<Site> sites = tile.stride <= coarsest_levelled
                                        ? layers.sites().within(area_of(tile).grown(site_reach_m))
                                        : std::vector<Site>();
    const Levelling levelling(sites);
    const Land land =
        layers.landscape().sample_land({tile.origin, tile.area.grown(1), tile.stride}, &levelling);
    Grid<glm::vec3> colours(tile.area, {});
    for (const GridPoint point : tile.area) {
        colours[point] = ink_of(land.samples[point], land.sea_level - land.heights[point]);
    }
    for (const Site& site : tile.stride <= coarsest_built ? sites : std::span<const Site>()) {
        ink_buildings(site, layers, tile, colours);
    }
    return draw_image(tile.area, [&](GridPoint point) { return colours[point]; });
}

Image chart_cells(const IndoorPlan& layout) {
    return draw_image(layout.area(), [&](GridPoint cell) {
        switch (layout.at(0, cell)) {
            case Cell::solid:
                return glm::vec3(0.008F, 0.011F, 0.022F);
            case Cell::room:
                return glm::vec3(0.42F, 0.33F, 0.2F);
            case Cell::stairs:
                return glm::vec3(1, 0.45F, 0.08F);
            default:
                return glm::vec3(0.16F, 0.15F, 0.15F);
        }
    });
}

}  // namespace undercroft
