#pragma once

#include "generators/settlement/districts.h"
#include "generators/settlement/parameters.h"
#include "generators/settlement/plot.h"

namespace undercroft {

/// A plot for each vertex.
///
/// Each face of the grid is water, or land of one block. Streets run along the edges between
/// unlike faces, so they follow the grid, are one plot wide, and join up. A plot depends only on
/// the faces within two quads of it.
std::vector<Plot> plan_plots(const QuadGrid& grid, const Districts& districts,
                             const Buildings& buildings, Seed seed);

/// Where a vertex lay on the lattice, in whole metres.
inline WidePoint lattice_metres(const QuadGrid& grid, int vertex) {
    return floor_divide(position_of(grid.id(vertex)), ticks_a_metre);
}

}  // namespace undercroft
