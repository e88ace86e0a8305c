#pragma once

#include "generators/algorithms/quad_grid/quad_grid.h"

namespace undercroft {

/// The sine of 163.7 degrees. No corner of a quad ever has less, so none passes 165 when rounded.
constexpr float least_corner_sine = 0.28F;

struct Relaxation {
    enum class Goal { squares, neighbours };

    int iterations = 15;
    Goal goal = Goal::squares;
    float organic = 0.4F;  ///< How much noise varies its pace, and the size of the squares.
};

/// Step 4: moves all vertices at once, again and again, with the boundary pinned.
///
/// A step reads only the quads round a vertex, and adds up their pulls in integers. So a vertex
/// that is more than `iterations` quads from the boundary ends in the same place, bit for bit, in
/// any grid that holds it.
void relax(QuadGrid& grid, const Relaxation& relaxation, Seed seed);

/// The least sine of any corner of any quad. It is negative if one is concave or inside out.
float sharpest_corner(const QuadGrid& grid);

}  // namespace undercroft
