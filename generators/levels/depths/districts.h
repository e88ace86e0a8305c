#pragma once

#include "generators/indoor/indoor_plan.h"

namespace undercroft {

/// A part of the endless dungeon with a character of its own.
struct District {
    std::array<float, shape_names.size()> shapes;  ///< Weights, in the order of `Shape`.
    std::array<const char*, 5> themes;             ///< Each is as likely as the next.
    glm::vec3 tint;                                ///< Of its stonework.
};

/// Parts the plane into districts: the Voronoi regions of one site in each block of a lattice.
class DistrictMap {
public:
    /// Cells are counted from the corner of `origin`.
    DistrictMap(ChunkCoord origin, int size_cells, Seed seed)
        : origin_(origin), size_(size_cells), seed_(seed) {}

    [[nodiscard]] const District& at(GridPoint cell) const { return *nearest(cell)[0].district; }

    /// It blends over a few cells where two districts meet.
    [[nodiscard]] glm::vec3 tint_at(GridPoint cell) const;

private:
    struct Site {
        int square_distance;
        const District* district;
    };

    [[nodiscard]] std::array<Site, 2> nearest(GridPoint cell) const;

    ChunkCoord origin_;
    int size_;
    Seed seed_;
};

}  // namespace undercroft
