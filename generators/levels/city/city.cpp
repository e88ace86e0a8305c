#include "generators/levels/city/city.h"

#include "engine/core/lru_cache.h"
#include "generators/indoor/dressing/style.h"
#include "generators/levels/city/city_grid.h"
#include "generators/settlement/plan_plots.h"
#include "generators/settlement/townscape.h"

namespace undercroft {
namespace {

/// The halo grows with the steps, and the work with its square.
constexpr int most_city_iterations = 20;

/// A ward serves this many chunks each way, which shares the cost of its halo among them.
constexpr int ward_chunks = 4;

/// Enough for all that a viewer keeps loaded.
constexpr std::size_t wards_kept = 25;

/// A chunk reads plots for 18 m round it. Those have strayed up to 24 m from the lattice, and were
/// planned from the faces within two quads.
constexpr float ward_margin_m = 60;

class City final : public Wards {
public:
    City(const CityParameters& parameters, Seed seed)
        : parameters_(parameters),
          seed_(seed),
          districts_(parameters.buildings.canals, seed.derive("districts"), std::nullopt) {}

    [[nodiscard]] std::shared_ptr<const Ward> ward_of(ChunkCoord chunk) const override {
        // The first ward has the origin in its middle.
        const WidePoint index =
            floor_divide(WidePoint(chunk.x, chunk.z) + std::int64_t{2}, ward_chunks);
        const WidePoint first = index * std::int64_t{ward_chunks} - std::int64_t{2};
        const ChunkCoord corner{first.x, first.y};
        return wards_.get(corner, [&] { return plan_ward(corner); });
    }

    [[nodiscard]] bool has_plot(WidePoint id) const override {
        const WidePoint origin = floor_divide(id, lattice_step) * std::int64_t{lattice_step};
        return QuadGrid(city_faces(position_of(id), position_of(id), origin, seed_), origin)
            .find(id)
            .has_value();
    }

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return std::nullopt; }

    [[nodiscard]] StartHint start_hint() const override { return {{0, 0}, {1000, 0}}; }

private:
    [[nodiscard]] Ward plan_ward(ChunkCoord first) const {
        const ChunkRange chunks{first, {first.x + ward_chunks - 1, first.z + ward_chunks - 1}};
        const auto grid = std::make_shared<const QuadGrid>(
            make_city_grid(chunks, ward_margin_m, halo_for(parameters_.relaxation),
                           parameters_.relaxation, seed_));
        return {grid, plan_plots(*grid, districts_, parameters_.buildings, seed_.derive("plots"))};
    }

    CityParameters parameters_;
    Seed seed_;
    Districts districts_;
    LruCache<ChunkCoord, Ward> wards_{wards_kept};
};

const ParameterTable<CityParameters>& city_table() {
    using P = CityParameters;
    static const auto table = ParameterTable<P>()
                                  .include(&P::buildings, buildings_table())
                                  .group("grid")
                                  .include(&P::relaxation, relaxation_table(most_city_iterations))
                                  .include(&P::rolls, rolls_table());
    return table;
}

std::vector<Preset> city_presets() {
    return {
        {"lagoon", "Low islands, parted by wide canals.",
         Value::record({{"height_variation", 2}, {"canals", 1}, {"towers", 0.2}}), "1",
         Value::record({{"time_of_day", 10}})},
        {"old_quarter", "Tall, close houses that reach over the streets.",
         Value::record({{"base_height", 3},
                        {"height_variation", 2},
                        {"density", 1},
                        {"arches", 0.9},
                        {"canals", 0.6}}),
         "2"},
    };
}

}  // namespace

std::shared_ptr<const Level> generate_city(const CityParameters& parameters, Seed seed,
                                           const std::shared_ptr<const Kit>& kit) {
    return make_townscape(std::make_shared<const City>(parameters, seed), seed.derive("modules"),
                          parameters.rolls, kit);
}

Generator city_generator() {
    return Generator{.name = "city",
                     .summary = "A town without end: islands, canals and bridges.",
                     .endless = true,
                     .own_kit = "town",
                     .takes_blocks = true,
                     .presets = city_presets()}
        .bound_to(city_table(), generate_city);
}

}  // namespace undercroft
