#pragma once

#include "generators/land/parameters.h"

namespace undercroft {

/// The part of the relief that only a mainland has.
class Continents {
public:
    Continents(const Mainland& mainland, float sea_level, Seed seed);

    struct ReliefSample {
        float lift;       ///< Added to the hills: it is low in the oceans.
        float highlands;  ///< From 0 where there are no mountains to 1 where they are in full.
    };

    [[nodiscard]] Grid<ReliefSample> sample_at(const SampleTile& tile) const;

    /// Brings the coast to the sea's level, cuts the rivers, and levels the sea bed. Rivers are at
    /// that level too, so they end in a valley where the land is high.
    void drown(const SampleTile& tile, Grid<float>& heights) const;

private:
    Mainland mainland_;
    float sea_level_;
    Noise oceans_;
    Noise highlands_;
    Noise rivers_;
    Noise breadths_;
};

}  // namespace undercroft
