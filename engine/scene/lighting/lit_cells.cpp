#include "engine/scene/lighting/lit_cells.h"

#include "engine/core/coordinates.h"

namespace undercroft {
namespace {

constexpr float storey_skirt_m = 0.05F;

/// A floor that only touches a cell is not in it.
constexpr float touching_m = 0.1F;

/// Storeys that share a bit are too far apart for one to lie over the other.
std::uint64_t bit_for(int storey) {
    return std::uint64_t{1} << (storey & 63);
}

}  // namespace

int storey_at(float height) {
    constexpr float farthest = farthest_storey;
    return static_cast<int>(
        std::clamp(std::floor((height + storey_skirt_m) / storey_height_m), -farthest, farthest));
}

FloorCover::FloorCover(const GridRect& cells, std::span<const ShadowGeometry::FloorPatch> patches)
    : floors_(cells, 0) {
    for (const ShadowGeometry::FloorPatch& patch : patches) {
        // The space under a stair is closed, as if by a floor at its foot.
        const std::uint64_t bit = bit_for(storey_at(patch.height));
        for (const GridPoint cell :
             GridRect::under(patch.area.grown(-touching_m), cell_size_m).clipped(cells)) {
            floors_[cell] |= bit;
        }
    }
}

std::vector<LitCell> FloorCover::cells_lit_by(const Light& lamp,
                                              const PolarShadowMap& polar_map) const {
    const glm::vec2 centre = on_plan(lamp.position);
    const int own = storey_at(lamp.position.y);
    const int lowest = storey_at(lamp.position.y - lamp.radius);
    const int highest = storey_at(lamp.position.y + lamp.radius);

    std::vector<LitCell> lit;
    for (const GridPoint cell :
         GridRect::under(Rect{centre, centre}.grown(lamp.radius), cell_size_m)) {
        const Rect area{glm::vec2(cell) * cell_size_m, glm::vec2(cell + 1) * cell_size_m};
        if (!polar_map.reaches(area)) {
            continue;
        }
        LitCell next{cell, own, own, glm::distance(area.nearest(centre), centre) / lamp.radius};
        while (next.lowest_storey > lowest && !has_floor(cell, next.lowest_storey)) {
            --next.lowest_storey;
        }
        while (next.highest_storey < highest && !has_floor(cell, next.highest_storey + 1)) {
            ++next.highest_storey;
        }
        lit.push_back(next);
    }
    return lit;
}

bool FloorCover::has_floor(GridPoint cell, int storey) const {
    return (floors_.value_or(cell, 0) & bit_for(storey)) != 0;
}

}  // namespace undercroft
