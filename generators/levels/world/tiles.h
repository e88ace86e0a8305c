#pragma once

#include "engine/scene/ground.h"
#include "generators/algorithms/noise/noise.h"

namespace undercroft {

/// Where a tile's point is, in metres.
inline glm::dvec2 place_of(const SampleTile& tile, GridPoint point) {
    return glm::dvec2(tile.sample(point)) * double{ground_spacing_m};
}

inline WideRect area_of(const SampleTile& tile) {
    return {place_of(tile, tile.area.min), place_of(tile, tile.area.max - 1)};
}

/// Those of a tile's points that lie in an area, which is near it.
inline GridRect points_in(const SampleTile& tile, const WideRect& area) {
    const glm::dvec2 first = place_of(tile, {0, 0});
    const double pitch = double{ground_spacing_m} * tile.stride;
    return GridRect{glm::ceil((area.min - first) / pitch),
                    glm::floor((area.max - first) / pitch) + 1.0}
        .clipped(tile.area);
}

/// A tile whose point (0, 0) is at `centre`, which is a sample's place.
inline SampleTile tile_about(glm::dvec2 centre, const GridRect& points, int stride) {
    return {SampleCoord(centre / double{ground_spacing_m}), points, stride};
}

}  // namespace undercroft
