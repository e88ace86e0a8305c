#pragma once

#include "generators/algorithms/quad_grid/relax.h"

namespace undercroft {

/// The triangles along the side of each of the hexagons that tile a city.
constexpr int city_rings = 4;

/// The faces of the hexagons that meet an area, in ticks, and perhaps a few more. They are relative
/// to `origin`. Each hexagon is paired by its own hash, and no pair crosses its border, so any two
/// hexagons fit.
std::vector<Face> city_faces(WidePoint least, WidePoint greatest, WidePoint origin, Seed seed);

/// How far the pinned boundary of a grid can make itself felt. A step of relaxation crosses one
/// quad, and on the lattice no quad is longer than a triangle is high.
constexpr float halo_for(const Relaxation& relaxation) {
    return static_cast<float>(relaxation.iterations) * triangle_height_m;
}

/// The part of the endless grid that lay within `margin_m` of some chunks before it was relaxed. It
/// is relaxed with `halo_m` more all round, which is then cut away.
QuadGrid make_city_grid(const ChunkRange& chunks, float margin_m, float halo_m,
                        const Relaxation& relaxation, Seed seed);

}  // namespace undercroft
