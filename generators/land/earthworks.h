#pragma once

#include "engine/core/colour.h"
#include "generators/algorithms/noise/noise.h"

namespace undercroft {

/// What people have done to one sample of the land.
struct Wear {
    /// Nothing minds how much room it has beyond this.
    static constexpr float ample_m = 12;

    float road = 0;          ///< From 0 to 1. A road's edge is at a half.
    float room_m = ample_m;  ///< To the nearest road or building; 0 or less on it.
    float cleared = 0;       ///< The share of the woods that has been felled.
    float hedge = 0;         ///< The chance that a bush stands here, besides what grows wild.
    float tilled = 0;        ///< How much it has the colour of its crop.
    Colour crop;
};

/// Reshapes the land between its relief and its climate. What it does to a sample must not depend
/// on the tile that holds it.
class Earthworks {
public:
    virtual ~Earthworks() = default;

    virtual void apply(const SampleTile& tile, Grid<float>& heights, Grid<Wear>& wear) const = 0;
};

}  // namespace undercroft
