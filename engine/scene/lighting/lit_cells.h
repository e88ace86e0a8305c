#pragma once

#include <compare>
#include <cstdint>

#include "engine/core/grid.h"
#include "engine/scene/lighting/polar_shadow_map.h"

namespace undercroft {

/// Lamps light nothing further up or down than this, which is a kilometre.
constexpr int farthest_storey = 250;

/// The storey that a height is lit as a part of. It begins a little under its floor, so that the
/// floor's joints are in it, as in shaders/lamps.glsl.
int storey_at(float height);

/// One cell that a lamp shines into.
struct LitCell {
    GridPoint cell;  ///< Relative to the lamp's chunk, so it may lie in a neighbour.
    int lowest_storey;
    int highest_storey;
    float distance;  ///< As a fraction of the lamp's radius.

    bool operator==(const LitCell&) const = default;
};

/// Where floors lie between storeys, and stop light from passing up or down.
class FloorCover {
public:
    FloorCover(const GridRect& cells, std::span<const ShadowGeometry::FloorPatch> patches);

    /// The cells that a lamp reaches: on the plan as far as its polar shadow map lets it, and in
    /// each of them up and down as far as the next floor.
    [[nodiscard]] std::vector<LitCell> cells_lit_by(const Light& lamp,
                                                    const PolarShadowMap& polar_map) const;

private:
    [[nodiscard]] bool has_floor(GridPoint cell, int storey) const;

    Grid<std::uint64_t> floors_;  ///< A bit for each storey.
};

}  // namespace undercroft
