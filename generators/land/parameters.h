#pragma once

#include <optional>

#include "engine/core/parameter_table.h"
#include "generators/algorithms/noise/noise.h"

namespace undercroft {

/// What only a land without end has: continents, rivers, and zones of climate.
struct Mainland {
    /// The sea is no deeper than this, which is as deep as can be seen.
    static constexpr float deepest_m = 9;

    float coast_m = 0;       ///< The height of the noise that is brought to the sea's level.
    float highlands = 0.5F;  ///< From 0 to 1: how much of the land has mountains.
    float rivers = 0.5F;
};

struct LandParameters {
    NoiseKind noise = NoiseKind::perlin;
    float frequency = 0.008F;
    float height = 110;
    int octaves = 6;
    float lacunarity = 2;
    float gain = 0.45F;
    float sea_level = 0;

    float warp = 0.5F;
    float ridges = 0.75F;
    float plains = 0.88F;

    float moisture = 0.5F;
    float temperature = 17;

    float tree_spacing = 4.5F;
    float undergrowth = 1;
    int prop_reroll = 0;
    std::optional<Mainland> mainland;  ///< It is not in the table.
};

const ParameterTable<LandParameters>& land_table();

/// How much of each stage has been applied, from 0 to 1. Only the timeline asks for less than all.
struct StageShares {
    float noise = 1;
    float warp = 1;
    float coast = 1;
    float ridges = 1;
    float sea = 1;
    float moisture = 1;
    float biomes = 1;
};

}  // namespace undercroft
