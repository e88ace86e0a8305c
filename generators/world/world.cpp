#include "generators/world/world.h"

#include "generators/atlas.h"
#include "generators/world/assemble_chunk.h"
#include "generators/world/chart.h"
#include "generators/world/first_view.h"
#include "generators/world/tiles.h"
#include "generators/world/tour.h"

namespace undercroft {
namespace {

/// Over the tallest tree or spire, from the ground that it stands on.
constexpr float skyline_m = 40;

class World final : public Level, public Atlas {
public:
    World(const WorldParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit)
        : view_distance_(parameters.view_distance),
          shared_(std::make_shared<const Shared>(parameters, seed, std::move(kit))),
          country_(shared_->country) {}

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return std::nullopt; }
    [[nodiscard]] bool has_details() const override { return true; }
    [[nodiscard]] bool has_roof() const override { return false; }
    [[nodiscard]] float roof_height() const override { return skyline_m; }
    [[nodiscard]] const Atlas* atlas() const override { return this; }

    /// One ring more than is seen, since the viewer may be anywhere in its chunk.
    [[nodiscard]] int load_radius() const override {
        return static_cast<int>(std::ceil(static_cast<float>(view_distance_) / chunk_size_m)) + 1;
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override {
        return build_in_detail(chunk, ChunkDetail::whole);
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_in_detail(ChunkCoord chunk,
                                                               ChunkDetail detail) const override {
        return std::make_shared<const Scene>(assemble_chunk(country_, breaches_, chunk, detail));
    }

    /// It is looked for only if it is asked for, which it is not while a slider is dragged.
    [[nodiscard]] Start start() const override {
        return *shared_->start.get(0, [&] { return find_first_view(country_); });
    }

    [[nodiscard]] Layout layout(const ChunkRange& chunks) const override {
        Layout layout = plan_below(chunks);
        const WideRect area = area_of(chunks);
        const SampleTile tile = tile_about(
            area.min, {{0, 0}, GridPoint(chunks.width(), chunks.depth()) * ground_squares + 1}, 1);
        Heightfield& field = layout.heightfield.emplace(
            Heightfield{country_.landscape().relief().heights(tile), world_sea_m});
        Grid<Wear> wear(tile.area, {});
        country_.apply(tile, field.heights, wear);
        for (const Role role : wild_roles) {
            field.spacings[role] = country_.landscape().scatter().spacing_of(role);
        }

        layout.sites = country_.sites().within(area.grown(site_reach_m));
        std::erase_if(layout.sites, [&](const Site& site) {
            return glm::distance(area.nearest(site.centre), site.centre) > site.radius;
        });
        for (const std::shared_ptr<const Road>& road : country_.roads().within(area)) {
            if (crosses(*road, area)) {
                layout.roads.push_back(*road);
            }
        }
        return layout;
    }

    [[nodiscard]] std::vector<Site> sites_in(const WideRect& area) const override {
        return country_.sites().within(area);
    }

    [[nodiscard]] std::vector<std::shared_ptr<const Road>> roads_in(
        const WideRect& area) const override {
        return country_.roads().within(area);
    }

    [[nodiscard]] Image chart(const SampleTile& tile) const override {
        return chart_land(country_, tile);
    }

    [[nodiscard]] Image chart_depths(const ChunkRange& chunks) const override {
        return chart_cells(plan_below(chunks));
    }

    [[nodiscard]] Start arrival_at(const Site& site) const override {
        // The caches know a site by its id, so only this world's own may be shown to them.
        for (const Site& own : country_.sites().around(site.centre, site_reach_m)) {
            if (own.id == site.id) {
                return find_prospect(country_, own).start;
            }
        }
        return {surface_near(site.centre)};
    }

    [[nodiscard]] glm::dvec3 surface_near(glm::dvec2 place) const override {
        for (const Site& site : country_.sites().around(place, site_reach_m)) {
            const auto built = country_.buildings_of(site);
            const GridPoint sample = glm::round((place - site.centre) / double{ground_spacing_m});
            if (built->town && built->clearance.value_or(sample, 1) <= 0) {
                return nearest_street(site, *built->town, place);
            }
        }
        const glm::dvec2 corner =
            glm::floor(place / double{ground_spacing_m}) * double{ground_spacing_m};
        const Land land = country_.survey(tile_about(corner, {{-1, -1}, {3, 3}}, 1));
        return wide_at_height(
            place, std::max(surface_at(land.heights, place - corner).height, world_sea_m));
    }

    [[nodiscard]] Itinerary tour(glm::dvec3 feet, float bearing) const override {
        return Tour(country_, feet, bearing);
    }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override {
        const auto plan_near = [&](ChunkCoord chunk) {
            return std::make_shared<const Layout>(
                country_.plan_below(ChunkRange::around(chunk, 1)));
        };
        const auto level = std::make_shared<World>(*this);
        level->breaches_ = breaches_.revised(edits, country_.depths_seed(), plan_near, changed);
        return level;
    }

    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return breaches_.lost(); }
    [[nodiscard]] std::optional<Cells> cells() const override {
        return Cells{country_.depths_seed(), {}, depths_floor_m};
    }

private:
    /// What stays the same through edits.
    struct Shared {
        Shared(const WorldParameters& parameters, Seed seed, std::shared_ptr<const Kit> kit)
            : country(parameters, seed, std::move(kit)) {}

        Country country;
        Recent<int, Start> start{1};
    };

    [[nodiscard]] Layout plan_below(const ChunkRange& chunks) const {
        Layout layout = country_.plan_below(chunks);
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

    int view_distance_;
    std::shared_ptr<const Shared> shared_;
    const Country& country_;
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
