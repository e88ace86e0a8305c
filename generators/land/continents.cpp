#include "generators/land/continents.h"

#include "generators/land/ramp.h"

namespace undercroft {
namespace {

constexpr float river_depth_m = 2.6F;

/// In the rivers' noise, from the middle of a river to the top of its valley.
constexpr float widest_valley = 0.22F;

}  // namespace

Continents::Continents(const Mainland& mainland, float sea_level, Seed seed)
    : mainland_(mainland),
      sea_level_(sea_level),
      oceans_({NoiseKind::perlin, 0.00016F, 3, 2.2F, 0.55F}, seed.derive("oceans")),
      highlands_({NoiseKind::perlin, 0.0008F, 1}, seed.derive("highlands")),
      rivers_({NoiseKind::perlin, 0.0014F, 3, 2.7F, 0.26F}, seed.derive("rivers")),
      breadths_({NoiseKind::perlin, 0.007F, 2}, seed.derive("breadths")) {}

Grid<Continents::ReliefSample> Continents::sample_at(const SampleTile& tile) const {
    const Grid<float> oceans = oceans_.fill(tile);
    const Grid<float> highlands = highlands_.fill(tile);
    const float threshold = 0.35F - 1.4F * mainland_.highlands;
    Grid<ReliefSample> samples(tile.area, {});
    for (const GridPoint point : tile.area) {
        samples[point] = {0.24F + std::min(oceans[point] * 2.6F, oceans[point] * 0.6F),
                          ramp(threshold, threshold + 0.5F, highlands[point])};
    }
    return samples;
}

void Continents::drown(const SampleTile& tile, Grid<float>& heights) const {
    const Grid<float> rivers = rivers_.fill(tile);
    const Grid<float> breadths = breadths_.fill(tile);
    for (const GridPoint point : tile.area) {
        float altitude = heights[point] - mainland_.coast_m;
        if (mainland_.rivers > 0 && altitude > -river_depth_m) {
            const float off = std::abs(rivers[point]);
            const float channel = (0.004F + 0.036F * mainland_.rivers) *
                                  (1 + 0.8F * breadths[point]) *
                                  (0.35F + 0.65F * ramp(40, 6, altitude));
            const float banks = 1.6F + (altitude - 1.6F) * ramp(channel, widest_valley, off);
            const float valley = glm::mix(-river_depth_m, std::min(altitude, banks),
                                          ramp(channel * 0.3F, channel * 1.3F, off));
            altitude = glm::mix(altitude, valley, ramp(70, 26, altitude));
        }

        // It nears the greatest depth, and never reaches it.
        const float sunk = std::min(altitude, 0.0F) / Mainland::deepest_m;
        heights[point] = sea_level_ + altitude / std::sqrt(1 + sunk * sunk);
    }
}

}  // namespace undercroft
