#include "generators/levels/town/town.h"

#include "generators/indoor/dressing/style.h"
#include "generators/levels/town/grid_story.h"
#include "generators/levels/town/harbour.h"
#include "generators/settlement/plan_plots.h"
#include "generators/settlement/sea_bed.h"
#include "generators/settlement/townscape.h"

namespace undercroft {
namespace {

constexpr int most_iterations = 100;

class Town final : public Wards {
public:
    Town(const TownParameters& parameters, Seed seed) : parameters_(parameters), seed_(seed) {
        const Districts::Coast coast = coast_for(parameters.rings, seed.derive("coast"));
        ward_ = std::make_shared<const Ward>(plan_town(parameters, coast, seed));

        const Districts::Line pier = coast.pier();
        start_hint_ = {glm::mix(glm::vec2(pier.from), glm::vec2(pier.to), 0.7F), {}};

        Rect area;
        for (int vertex = 0; vertex < ward_->grid->vertex_count(); ++vertex) {
            area.include(ward_->grid->place(vertex));
        }
        const GridRect chunks = GridRect::under(area.grown(shallows_m), chunk_size_m);
        extent_ = {{chunks.min.x, chunks.min.y}, {chunks.max.x - 1, chunks.max.y - 1}};
    }

    [[nodiscard]] std::shared_ptr<const Ward> ward_of(ChunkCoord /*chunk*/) const override {
        return ward_;
    }
    [[nodiscard]] bool has_plot(WidePoint id) const override {
        const std::optional<int> vertex = ward_->grid->find(id);
        return vertex && !ward_->grid->is_boundary(*vertex);
    }
    [[nodiscard]] std::optional<ChunkRange> extent() const override { return extent_; }
    [[nodiscard]] StartHint start_hint() const override { return start_hint_; }
    void record(Timeline& timeline) const override { record_grid(parameters_, seed_, timeline); }

private:
    TownParameters parameters_;
    Seed seed_;
    std::shared_ptr<const Ward> ward_;
    ChunkRange extent_;
    StartHint start_hint_;
};

const ParameterTable<Outline>& outline_table() {
    static const auto table =
        ParameterTable<Outline>()
            .real("roundness", &Outline::roundness, 0, 1, "",
                  "How far the grid's boundary is pulled from a hexagon toward a circle.")
            .real("edge_sharpness", &Outline::edge_sharpness, 0, 1, "",
                  "At 0 that pull is spread through the whole grid, and at 1 it sets in sharply at "
                  "the edge.")
            .curve("cell_scale", &Outline::cell_scale, 0.75F, 1.4F,
                   "How large the cells are, from the centre to the rim.");
    return table;
}

const ParameterTable<TownParameters>& town_table() {
    using P = TownParameters;
    static const auto table =
        ParameterTable<P>()
            .integer("rings", &P::rings, 3, 20, "", "The triangles along each side of the hexagon.")
            .include(&P::buildings, buildings_table())
            .group("grid")
            .include(&P::relaxation, relaxation_table(most_iterations))
            .include(&P::outline, outline_table())
            .include(&P::rolls, rolls_table());
    return table;
}

std::vector<Preset> town_presets() {
    return {
        {"fishing_village", "A few low houses and gardens, in the morning.",
         Value::record({{"rings", 5},
                        {"base_height", 1},
                        {"height_variation", 1.5},
                        {"density", 0.7},
                        {"towers", 0.15},
                        {"canals", 0}}),
         "4", Value::record({{"time_of_day", 9}})},
        {"harbour_at_dusk", "A harbour town, as the lamps are lit.", Value::record(), "7",
         Value::record({{"time_of_day", 17.8}})},
        {"towers", "Tall houses, towers and arches, on wide canals.",
         Value::record({{"rings", 7},
                        {"base_height", 3},
                        {"height_variation", 6},
                        {"towers", 1},
                        {"arches", 0.8},
                        {"canals", 0.9}}),
         "3"},
    };
}

}  // namespace

std::vector<Face> pair_town_triangles(const TownParameters& parameters, Seed seed) {
    return pair_triangles(parameters.rings, seed.derive("pairs"), true);
}

QuadGrid make_town_grid(const TownParameters& parameters, Seed seed) {
    QuadGrid grid(pair_town_triangles(parameters, seed));
    shape_outline(grid, parameters.rings, parameters.outline);
    relax(grid, parameters.relaxation, seed.derive("relaxation"));
    return grid;
}

Ward plan_town(const TownParameters& parameters, const Districts::Coast& coast, Seed seed) {
    const auto grid = std::make_shared<const QuadGrid>(make_town_grid(parameters, seed));
    const Districts districts(parameters.buildings.canals, seed.derive("districts"), coast);
    Ward ward{grid, plan_plots(*grid, districts, parameters.buildings, seed.derive("plots"))};
    finish_harbour(ward, coast);
    return ward;
}

std::shared_ptr<const Level> generate_town(const TownParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit) {
    return make_townscape(std::make_shared<const Town>(parameters, seed), seed.derive("modules"),
                          parameters.rolls, kit);
}

Generator town_generator() {
    return Generator{.name = "town",
                     .summary = "A harbour town on an organic grid. Click to build on it.",
                     .own_kit = "town",
                     .takes_blocks = true,
                     .presets = town_presets()}
        .bound_to(town_table(), generate_town);
}

}  // namespace undercroft
