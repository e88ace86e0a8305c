#include "generators/levels/world/world.h"

#include "generators/levels/world/assemble_chunk.h"
#include "generators/levels/world/atlas.h"
#include "generators/levels/world/chart.h"
#include "generators/levels/world/first_view.h"
#include "generators/levels/world/tiles.h"
#include "generators/levels/world/tour.h"
#include "generators/levels/world/world_plan.h"

namespace undercroft {
namespace {

/// Over the tallest tree or spire, from the ground that it stands on.
constexpr float skyline_m = 40;

/// The depths are planned with only the cells of the last flight of each.
void add_stairs_from_land(const std::vector<Site>& sites, IndoorPlan& depths) {
    for (const GridPoint foot : depths.area()) {
        for (const GridPoint down : grid_steps) {
            if (depths.at(0, foot) == Cell::stairs && depths.at(0, foot - down) == Cell::stairs &&
                depths.is_open(0, foot + down)) {
                const glm::dvec2 place = wide_on_plan(depths.origin.corner() +
                                                      glm::dvec3(Place{0, foot - down}.middle()));
                const auto above = std::ranges::min_element(
                    sites, {}, [&](const Site& it) { return glm::distance(it.centre, place); });
                depths.stairs.push_back(
                    {-1, foot - down, down, above != sites.end() ? above->name : ""});
            }
        }
    }
}

class World final : public Level, public Atlas, public CellEditing {
public:
    World(const WorldParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit)
        : shared_(std::make_shared<const Shared>(parameters, seed, std::move(kit))),
          layers_(shared_->layers) {
        // One ring more than is seen, since the viewer may be anywhere in its chunk.
        const float rings =
            std::ceil(static_cast<float>(parameters.view_distance) / chunk_size_m) + 1;
        streaming_ = {.load_radius = static_cast<int>(rings), .has_details = true};
        traits_ = {.has_roof = false, .roof_height = skyline_m};
    }

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail detail) const override {
        return std::make_shared<const Scene>(assemble_chunk(layers_, breaches_, chunk, detail));
    }

    /// It is looked for only if it is asked for, which it is not while a slider is dragged.
    [[nodiscard]] Start start() const override {
        return *shared_->start.get(0, [&] { return find_first_view(layers_); });
    }

    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override {
        auto world = std::make_unique<WorldPlan>();
        const WideRect area = area_of(chunks);
        const SampleTile tile = tile_about(
            area.min, {{0, 0}, GridPoint(chunks.width(), chunks.depth()) * ground_squares + 1}, 1);
        world->land =
            layers_.landscape().plan(layers_.landscape().relief().heights(tile), world_sea_m);
        Grid<Wear> wear(tile.area, {});
        layers_.apply(tile, world->land.heights, wear);

        world->sites = layers_.sites().within(area.grown(site_reach_m));
        std::erase_if(world->sites, [&](const Site& site) {
            return glm::distance(area.nearest(site.centre), site.centre) > site.radius;
        });
        for (const std::shared_ptr<const Road>& road : layers_.roads().within(area)) {
            if (crosses(*road, area)) {
                world->roads.push_back(*road);
            }
        }

        world->depths = plan_below(chunks);
        add_stairs_from_land(world->sites, world->depths);
        world->origin = world->land.origin = world->depths.origin;
        return world;
    }

    [[nodiscard]] std::vector<Site> sites_in(const WideRect& area) const override {
        return layers_.sites().within(area);
    }

    [[nodiscard]] std::vector<std::shared_ptr<const Road>> roads_in(
        const WideRect& area) const override {
        return layers_.roads().within(area);
    }

    [[nodiscard]] Image chart(const SampleTile& tile) const override {
        return chart_land(layers_, tile);
    }

    [[nodiscard]] Image chart_depths(const ChunkRange& chunks) const override {
        return chart_cells(plan_below(chunks));
    }

    [[nodiscard]] Start arrival_at(const Site& site) const override {
        // The caches know a site by its id, so only this world's own may be shown to them.
        for (const Site& own : layers_.sites().around(site.centre, site_reach_m)) {
            if (own.id == site.id) {
                return find_viewpoint(layers_, own).start;
            }
        }
        return {surface_near(site.centre)};
    }

    [[nodiscard]] glm::dvec3 surface_near(glm::dvec2 place) const override {
        for (const Site& site : layers_.sites().around(place, site_reach_m)) {
            const auto built = layers_.buildings_of(site);
            const GridPoint sample = glm::round((place - site.centre) / double{ground_spacing_m});
            if (built->town && built->clearance.value_or(sample, 1) <= 0) {
                return nearest_street(site, *built->town, place);
            }
        }
        const glm::dvec2 corner =
            glm::floor(place / double{ground_spacing_m}) * double{ground_spacing_m};
        const Land land = layers_.sample_land(tile_about(corner, {{-1, -1}, {3, 3}}, 1));
        return wide_at_height(
            place, std::max(surface_at(land.heights, place - corner).height, world_sea_m));
    }

    [[nodiscard]] Itinerary tour(glm::dvec3 feet, float bearing) const override {
        return Tour(layers_, feet, bearing);
    }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override {
        const auto plan_near = [&](ChunkCoord chunk) {
            return std::make_shared<const IndoorPlan>(
                layers_.plan_below(ChunkRange::around(chunk, 1)));
        };
        const auto level = std::make_shared<World>(*this);
        level->breaches_ = breaches_.revised(edits, layers_.depths_seed(), plan_near, changed);
        return level;
    }

    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return breaches_.lost(); }
    [[nodiscard]] Cells cells() const override {
        return Cells{layers_.depths_seed(), {}, depths_floor_m};
    }

private:
    /// What stays the same through edits.
    struct Shared {
        Shared(const WorldParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit)
            : layers(parameters, seed, std::move(kit)) {}

        WorldLayers layers;
        LruCache<int, Start> start{1};
    };

    [[nodiscard]] IndoorPlan plan_below(const ChunkRange& chunks) const {
        IndoorPlan layout = layers_.plan_below(chunks);
        breaches_.dig(layout);
        return layout;
    }

    static bool crosses(const Road& road, const WideRect& area) {
        for (std::size_t i = 1; i < road.points.size(); ++i) {
            const glm::dvec2 a = wide_on_plan(road.in_world(i - 1));
            const glm::dvec2 b = wide_on_plan(road.in_world(i));
            if (area.meets({glm::min(a, b), glm::max(a, b)})) {
                return true;
            }
        }
        return false;
    }

    std::shared_ptr<const Shared> shared_;
    const WorldLayers& layers_;
    Breaches breaches_;
};

const ParameterTable<WorldParameters>& parameter_table() {
    using P = WorldParameters;
    static const auto table =
        ParameterTable<P>()
            .real("site_density", &P::site_density, 0, 1, "",
                  "The share of the places that could have a town, maze, ruin or entrance that do.")
            .real("sea_level", &P::sea_level, -10, 12, "m",
                  "How far the land is sunk into the sea, from lakes among plains to scattered "
                  "islands.")
            .real("mountains", &P::mountains, 0, 1, "",
                  "How much of the land has mountains, and how high they rise.")
            .real("forest", &P::forest, 0, 1, "", "From dunes and heath to almost unbroken woods.")
            .integer("view_distance", &P::view_distance, 384, 2048, "m",
                     "Where the haze closes in. It never changes the world itself.")
            .group("more")
            .real("rivers", &P::rivers, 0, 1, "", "How wide the rivers are. At 0 there are none.")
            .real("temperature", &P::temperature, -10, 35, "C",
                  "The mean at sea level. It varies from region to region, and falls with height.")
            .real("undergrowth", &P::undergrowth, 0, 1, "",
                  "The share of the bushes, grass and flowers that is kept.")
            .real("prop_density", &P::prop_density, 0, 4, "",
                  "Scales the furniture and clutter of ruins, mazes and the depths.");
    return table;
}

std::vector<Preset> presets() {
    return {
        {"shires", "Towns and roads among woods, with mountains beyond.", Value::record(), "22",
         Value::record({{"time_of_day", 16.6}})},
        {"archipelago", "Warm islands in a wide sea.",
         Value::record({{"sea_level", 11}, {"temperature", 28}, {"mountains", 0.3}}), "8",
         Value::record({{"time_of_day", 10.5}})},
        {"northlands", "Cold forest under high ranges.",
         Value::record({{"mountains", 1}, {"forest", 0.85}, {"temperature", 0}}), "5",
         Value::record({{"time_of_day", 15}})},
    };
}

}  // namespace

std::shared_ptr<const Level> generate_world(const WorldParameters& parameters, Seed seed,
                                            const std::shared_ptr<const Kit>& kit) {
    return std::make_shared<const World>(parameters, seed.derive("world"), kit);
}

Generator world_generator() {
    return Generator{
        .name = "world",
        .summary = "An endless land of towns, ruins and roads, with stairs down to the depths.",
        .endless = true,
        .own_kit = "world",
        .first_view = View::eye,
        .presets = presets()}
        .bound_to(parameter_table(), generate_world);
}

}  // namespace undercroft
