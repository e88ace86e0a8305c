#pragma once

#include <optional>

#include "generators/land/continents.h"
#include "generators/land/parameters.h"

namespace undercroft {

/// The first stage: the height of every sample of the plane.
class Relief {
public:
    /// With `island_side`, the land sinks into the sea before it reaches the edges of the square
    /// from sample 0 to that one.
    Relief(const LandParameters& parameters, Seed seed, std::optional<int> island_side);

    /// In metres. A sample's height does not depend on the tile that it is asked for in.
    [[nodiscard]] Grid<float> heights(const SampleTile& tile,
                                      const StageShares& stage_shares = {}) const;

private:
    [[nodiscard]] Warp warp(const SampleTile& tile, float strength) const;

    LandParameters parameters_;
    std::optional<int> island_side_;
    float height_scale_ = 1;  ///< Under 1 on an island too small for its mountains.
    glm::vec2 spine_;         ///< Across an island's range.
    Noise warp_x_;
    Noise warp_z_;
    Noise hills_;
    Noise bulk_;  ///< The first octave of `hills_`.
    Noise ranges_;
    Noise crests_;
    Noise bluffs_;
    Noise islet_;  ///< As broad as the island, whatever the frequency.
    std::optional<Continents> continents_;
};

}  // namespace undercroft
