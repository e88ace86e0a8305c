// Elevation here is in units of the `height` parameter, with the natural coast at 0.

#include "generators/land/relief.h"

#include "engine/core/heading.h"
#include "generators/land/ramp.h"

namespace undercroft {
namespace {

/// At a strength of 1, the most that the warp pushes, in wavelengths of the first octave.
constexpr float warp_wavelengths = 0.7F;

/// An island this many wavelengths across has room for mountains of full height.
constexpr float full_island_wavelengths = 2.8F;

/// The sea bed at the edge of an island's square, where it is too deep to be seen.
constexpr float rim_depth_m = 16;

/// Plain noise is half under the sea. Plains are lifted, so that land has the larger share.
constexpr float plains_lift = 0.16F;

/// Simplex noise has more crests to a cell than Perlin noise. This gives both hills of one size.
constexpr float simplex_share = 0.55F;

float frequency_of(const LandParameters& parameters) {
    return parameters.frequency * (parameters.noise == NoiseKind::simplex ? simplex_share : 1);
}

/// The lie of the land at one sample, from which its elevation is made.
struct ReliefSample {
    float hills;  ///< The fractal sum itself.
    float bulk;   ///< How far inland it is, in the large.
    float range;  ///< 0 along the spine of a mountain range.
};

/// A dome, with the noise on it to make its coast wander, and a range along its `spine`. `off` is
/// from the middle, and 1 at the edges of the square. A small one takes its bays from `islet`.
ReliefSample make_island(const ReliefSample& noise, glm::vec2 off, glm::vec2 spine,
                         float height_scale, float islet) {
    const float square = glm::dot(off, off);
    const float dome = 0.52F - square * (0.7F + 0.32F * square);
    const float wander = 0.4F + (0.3F + std::min(square, 0.5F)) * height_scale;
    const float hills = dome + noise.hills * wander + islet * (1 - height_scale) * 0.8F;

    // The sea bed levels out, rather than following the dome down.
    const float sunk = std::min(hills, 0.0F);
    return {hills / std::sqrt(1 + 2 * sunk * sunk), dome + (noise.bulk - 0.25F) * 0.25F,
            glm::dot(off, spine) * 1.15F + noise.range * 0.5F};
}

/// Low ground is pressed flat, into beaches and meadows, and so is the sea bed near it.
float flatten(float hills) {
    return hills * (0.1F + (hills < 0 ? -0.3F : 0.13F) * hills);
}

/// Two steps up, one at the shore and one inland, along some of their length.
float bluff_at(float hills, float chance) {
    return 0.06F * ramp(0.12F, 0.34F, chance) * ramp(0.005F, 0.045F, hills) +
           0.05F * ramp(-0.15F, -0.35F, chance) * ramp(0.25F, 0.285F, hills);
}

/// Mountains stand on the bulk of the land, not on its hillocks, which would make spires of them.
float mountain_at(const ReliefSample& here, float crest) {
    const float spine =
        std::max(1.06F - std::sqrt(here.range * here.range + 0.0012F) * 1.45F, 0.0F);
    const float massif =
        spine * spine * ramp(-0.05F, 0.55F, here.bulk) * ramp(-0.15F, 0.35F, here.hills);
    return massif * (0.55F + 0.85F * crest);
}

}  // namespace

Relief::Relief(const LandParameters& parameters, Seed seed, std::optional<int> island_side)
    : parameters_(parameters),
      island_side_(island_side),
      spine_(Heading::from_yaw(Random(seed.derive("spine")).uniform(0, 180)).forward()),
      warp_x_({parameters.noise, frequency_of(parameters) * 1.3F, 2}, seed.derive("warp x")),
      warp_z_(warp_x_.fractal(), seed.derive("warp z")),
      hills_({parameters.noise, frequency_of(parameters), parameters.octaves, parameters.lacunarity,
              parameters.gain},
             seed.derive("hills")),
      bulk_({parameters.noise, frequency_of(parameters), 1}, seed.derive("hills")),
      ranges_({parameters.noise, frequency_of(parameters) * 0.6F, 2, 2.6F, 0.3F},
              seed.derive("ranges")),
      crests_({NoiseKind::simplex, parameters.frequency * 1.3F, parameters.octaves,
               parameters.lacunarity, std::min(parameters.gain * 1.2F, 1.0F), true},
              seed.derive("crests")),
      bluffs_({parameters.noise, frequency_of(parameters) * 1.6F, 2}, seed.derive("bluffs")),
      islet_({NoiseKind::perlin,
              full_island_wavelengths / static_cast<float>(island_side.value_or(1)), 3},
             seed.derive("islet")) {
    if (parameters.mainland) {
        continents_.emplace(*parameters.mainland, parameters.sea_level, seed.derive("continents"));
    }
    if (island_side) {
        const float wavelengths = static_cast<float>(*island_side) * parameters.frequency;
        height_scale_ = std::min(1.0F, wavelengths / full_island_wavelengths);
    }
}

Grid<float> Relief::heights(const SampleTile& tile, const StageShares& stage_shares) const {
    const Warp pushes = warp(tile, parameters_.warp * stage_shares.warp);
    const Grid<float> hills = hills_.fill(tile, &pushes);
    const Grid<float> bulks = bulk_.fill(tile);
    const Grid<float> ranges = ranges_.fill(tile);
    const Grid<float> crests = crests_.fill(tile);
    const Grid<float> bluffs = bluffs_.fill(tile);
    const Grid<float> islets = height_scale_ < 1 ? islet_.fill(tile) : Grid<float>(tile.area, 0);

    const Grid<Continents::ReliefSample> continent_samples =
        continents_ ? continents_->sample_at(tile) : Grid<Continents::ReliefSample>();

    Grid<float> heights(tile.area, 0);
    for (const GridPoint point : tile.area) {
        ReliefSample here{hills[point] * stage_shares.noise, 0.25F + bulks[point] * 0.6F,
                          ranges[point]};
        float rim = 0;
        float ridges = parameters_.ridges;
        if (island_side_) {
            const glm::vec2 off =
                glm::vec2(tile.sample(point)) * (2 / static_cast<float>(*island_side_)) - 1.0F;
            const ReliefSample island =
                make_island(here, off, spine_, height_scale_, islets[point]);
            here = {glm::mix(here.hills, island.hills, stage_shares.coast), island.bulk,
                    island.range};
            rim = ramp(0.72F, 1, glm::length(off * off)) * stage_shares.coast;
        } else if (continents_) {
            here.hills += continent_samples[point].lift;
            here.bulk += std::min(continent_samples[point].lift, 0.2F);
            ridges *= continent_samples[point].highlands;
        } else {
            here.hills += plains_lift * parameters_.plains * stage_shares.coast;
        }

        const float lowland = flatten(here.hills) + bluff_at(here.hills, bluffs[point]);
        const float elevation =
            glm::mix(here.hills, lowland, parameters_.plains * stage_shares.coast) +
            ridges * stage_shares.ridges * mountain_at(here, crests[point]);
        const float height = elevation * parameters_.height * height_scale_ + 0.0F;  // Never -0.
        heights[point] =
            glm::mix(height, std::min(height, parameters_.sea_level - rim_depth_m), rim);
    }
    if (continents_) {
        continents_->drown(tile, heights);
    }
    return heights;
}

Warp Relief::warp(const SampleTile& tile, float strength) const {
    const float samples = strength * warp_wavelengths / parameters_.frequency;
    Warp pushes{warp_x_.fill(tile), warp_z_.fill(tile)};
    for (const GridPoint point : tile.area) {
        pushes.x[point] *= samples;
        pushes.z[point] *= samples;
    }
    return pushes;
}

}  // namespace undercroft
