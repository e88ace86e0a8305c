#include "generators/land/paint.h"

#include "generators/land/ramp.h"

namespace undercroft {
namespace {

using Colours = std::array<glm::vec3, biome_count>;

constexpr glm::vec3 heath_colour{0.24F, 0.24F, 0.065F};
constexpr glm::vec3 clay_colour{0.3F, 0.27F, 0.23F};

/// For a bare biome, this is the turf at its edges.
constexpr Colours turf_colours{{{0.25F, 0.29F, 0.06F},
                                meadow_colour,
                                heath_colour,
                                {0.11F, 0.185F, 0.035F},
                                {0.11F, 0.145F, 0.05F},
                                {0.09F, 0.23F, 0.04F},
                                {0.16F, 0.2F, 0.06F},
                                heath_colour}};

constexpr Colours map_colours{{{0.85F, 0.7F, 0.38F},
                               {0.3F, 0.55F, 0.08F},
                               {0.45F, 0.36F, 0.14F},
                               {0.04F, 0.22F, 0.03F},
                               {0.015F, 0.11F, 0.08F},
                               {0.01F, 0.4F, 0.14F},
                               {0.22F, 0.2F, 0.2F},
                               {0.92F, 0.95F, 1.0F}}};

glm::vec3 blend(const Colours& colours, const ByBiome& shares) {
    glm::vec3 sum(0);
    for (std::size_t biome = 0; biome < biome_count; ++biome) {
        sum += colours[biome] * shares[biome];
    }
    return sum;
}

Ground::Bytes to_bytes(glm::vec3 shares, float fourth) {
    return glm::vec4(shares, fourth) * 255.0F + 0.5F;
}

/// Hollows see less of the sky than crests do.
float openness_at(const Grid<float>& heights, GridPoint point) {
    float rim = 0;
    for (const GridPoint step : grid_steps) {
        rim += heights[point + step * 3];
    }
    return ramp(3.5F, -2, rim / 4 - heights[point]);
}

}  // namespace

glm::vec3 turf_of(const LandSample& sample) {
    const glm::vec3 wild =
        blend(turf_colours, sample.biomes) * (1.0F + glm::vec3(0.38F, 0.16F, 0.1F) * sample.grove);
    return sample.wear.tilled > 0
               ? glm::mix(wild, sample.wear.crop.linear(),
                          sample.wear.tilled * ramp(0.5F, 0.3F, glm::length(sample.slope)))
               : wild;
}

glm::vec3 moisture_colour(float moisture) {
    constexpr glm::vec3 dry{0.62F, 0.36F, 0.11F};
    constexpr glm::vec3 damp{0.3F, 0.42F, 0.3F};
    constexpr glm::vec3 wet{0.015F, 0.12F, 0.36F};
    return glm::mix(glm::mix(dry, damp, ramp(0.15F, 0.5F, moisture)), wet,
                    ramp(0.5F, 0.85F, moisture));
}

glm::vec3 biome_colour(const LandSample& sample) {
    return blend(map_colours, sample.biomes);
}

Ground paint_ground(const Land& land, const GridRect& samples, const StageShares& stage_shares) {
    Ground ground{land.heights.cropped(samples),
                  {samples, {}},
                  {samples, {}},
                  {samples, {}},
                  {},
                  land.sea_level};
    for (const GridPoint point : samples) {
        const LandSample& sample = land.samples[point];
        ground.normals[point] = on_plan(glm::normalize(at_height(-sample.slope, 1)));

        glm::vec3 turf = turf_of(sample);
        if (stage_shares.biomes < 1) {
            turf = glm::mix(
                glm::mix(clay_colour, moisture_colour(sample.moisture), stage_shares.moisture),
                turf, stage_shares.biomes);
        }
        ground.turf[point] =
            to_bytes(glm::sqrt(turf), std::min(sample.woods(), 1.0F) * stage_shares.biomes);

        const glm::vec3 bare(sample.share(Biome::beach), sample.share(Biome::crag),
                             sample.share(Biome::snow));
        ground.bare[point] = to_bytes(bare * stage_shares.biomes, openness_at(land.heights, point));
    }
    for (const GridPoint point : samples) {
        if (const float road = land.samples[point].wear.road; road > 0) {
            if (ground.trodden.area().empty()) {
                ground.trodden = {samples, 0};
            }
            ground.trodden[point] = static_cast<std::uint8_t>(road * 255);
        }
    }
    return ground;
}

}  // namespace undercroft
