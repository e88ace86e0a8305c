#pragma once

#include "generators/kit/species.h"
#include "generators/land/earthworks.h"
#include "generators/land/parameters.h"

namespace undercroft {

/// All that is known of one sample once it has its climate.
struct LandSample {
    glm::vec2 slope{};
    float moisture = 0;  ///< From 0 to 1.
    float grove = 0;     ///< Noise, which gathers a species into patches.
    ByBiome biomes{};    ///< How much it is of each. They add up to 1.
    Wear wear;

    [[nodiscard]] float share(Biome biome) const { return biomes[static_cast<std::size_t>(biome)]; }
    [[nodiscard]] float woods() const {
        return share(Biome::forest) + share(Biome::taiga) + share(Biome::jungle);
    }
};

/// A tile of finished land. `samples` has a ring fewer than `heights`, which slopes are taken from.
struct Land {
    Grid<float> heights;
    Grid<LandSample> samples;
    float sea_level = 0;
};

/// The second stage: moisture and temperature, and the biomes that follow from them, from height
/// and from slope.
class Climate {
public:
    Climate(const LandParameters& parameters, Seed seed);

    /// `heights` are those of `tile`, and so is `wear` unless it is empty.
    [[nodiscard]] Land settle(Grid<float> heights, SampleTile tile,
                              const Grid<Wear>& wear = {}) const;

private:
    LandParameters parameters_;
    Noise rain_;
    Noise warmth_;
    Noise groves_;
    Noise wet_zones_;  ///< These two are for a mainland.
    Noise warm_zones_;
};

}  // namespace undercroft
