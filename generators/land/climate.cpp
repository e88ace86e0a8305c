#include "generators/land/climate.h"

#include "engine/scene/ground.h"
#include "generators/land/ramp.h"

namespace undercroft {
namespace {

/// Far more than on Earth, so that a mountain that can be walked up still has snow.
constexpr float degrees_a_metre = 0.27F;
constexpr float mainland_degrees_a_metre = 0.13F;

/// A mainland has wide, low plains, which would otherwise be sand.
constexpr float mainland_shelving = 1.9F;

struct Conditions {
    float altitude;
    float steepness;
    float moisture;
    float temperature;
    float grove;
    float cleared;
    float shelving;  ///< Above 1, beaches are narrower.
};

/// Each biome in turn takes its share of what those before it have left.
ByBiome biomes_for(const Conditions& here) {
    ByBiome shares{};
    float left = 1;
    const auto take = [&](Biome biome, float share) {
        shares[static_cast<std::size_t>(biome)] += left * share;
        left *= 1 - share;
    };

    const float cold = ramp(11.5F, 8, here.temperature);
    const float hot = ramp(20.5F, 23.5F, here.temperature);
    const float dunes = ramp(0.22F, 0.05F, here.moisture) * ramp(18, 26, here.temperature);
    const float woods = ramp(0.47F, 0.55F, here.moisture + 0.09F * cold) *
                        ramp(1.5F, 5, here.altitude) * (1 - here.cleared);

    take(Biome::snow,
         ramp(1.5F, -1.5F, here.temperature) *
             ramp(1.9F, 0.9F, here.steepness + std::max(here.temperature, -12.0F) * 0.07F) *
             ramp(0, 1.5F, here.altitude));
    take(Biome::crag, ramp(0.7F, 1.05F, here.steepness + 0.5F * ramp(6, 1, here.temperature)));
    take(Biome::beach,
         std::max(ramp(2.2F, 0.9F, here.altitude * here.shelving + here.grove * 1.4F), dunes));
    take(Biome::heath, ramp(4.5F, 2, here.temperature));
    take(Biome::taiga, woods * cold);
    take(Biome::jungle,
         hot * std::max(woods, 0.2F * ramp(0.25F, 0.4F, here.moisture) * (1 - here.cleared)));
    take(Biome::forest, woods);
    take(Biome::heath, std::max(cold, ramp(0.36F, 0.2F, here.moisture) * (1 - hot)));
    take(Biome::meadow, 1);
    return shares;
}

}  // namespace

Climate::Climate(const LandParameters& parameters, Seed seed)
    : parameters_(parameters),
      rain_({NoiseKind::simplex, 0.009F, 4}, seed.derive("rain")),
      warmth_({NoiseKind::simplex, 0.008F, 2, 3}, seed.derive("warmth")),
      groves_({NoiseKind::simplex, 0.035F, 2}, seed.derive("groves")),
      wet_zones_({NoiseKind::perlin, 0.0011F, 2}, seed.derive("wet zones")),
      warm_zones_({NoiseKind::perlin, 0.0004F}, seed.derive("warm zones")) {}

Land Climate::settle(Grid<float> heights, SampleTile tile, const Grid<Wear>& wear) const {
    tile.area = tile.area.grown(-1);
    Grid<float> rain = rain_.fill(tile);
    Grid<float> warmth = warmth_.fill(tile);
    if (parameters_.mainland) {
        const Grid<float> wet = wet_zones_.fill(tile);
        const Grid<float> warm = warm_zones_.fill(tile);
        for (const GridPoint point : tile.area) {
            rain[point] = rain[point] * 0.5F + wet[point] * 0.8F;
            warmth[point] = warmth[point] * 0.5F + warm[point] * 3.2F;
        }
    }
    const float lapse = parameters_.mainland ? mainland_degrees_a_metre : degrees_a_metre;
    const Grid<float> groves = groves_.fill(tile);
    const float per_run = 1 / (2 * ground_spacing_m * static_cast<float>(tile.stride));

    Grid<LandSample> samples(tile.area, {});
    for (const GridPoint point : tile.area) {
        const auto rise = [&](GridPoint way) {
            return heights[point + way] - heights[point - way];
        };
        const float altitude = heights[point] - parameters_.sea_level;
        const float temperature =
            parameters_.temperature + warmth[point] * 4 - std::max(altitude, 0.0F) * lapse;

        LandSample& sample = samples[point];
        sample.slope = glm::vec2(rise({1, 0}), rise({0, 1})) * per_run;
        sample.moisture = glm::clamp(parameters_.moisture + rain[point] * 0.42F, 0.0F, 1.0F);
        sample.grove = groves[point];
        sample.wear = wear.value_or(point, {});
        sample.biomes = biomes_for({altitude, glm::length(sample.slope), sample.moisture,
                                    temperature, sample.grove, sample.wear.cleared,
                                    parameters_.mainland ? mainland_shelving : 1});
    }
    return {std::move(heights), std::move(samples), parameters_.sea_level};
}

}  // namespace undercroft
