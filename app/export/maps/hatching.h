#pragma once

#include "generators/level/drawing.h"

namespace undercroft {

/// Just enough to fill a cell of rock between two corridors.
constexpr float hatching_reach_m = 2.01F;

/// Bundles of parallel strokes at odd angles, which fill the ground near some lines, as a pen draws
/// rock. Each bundle is cut to the Voronoi cell of a point on a jittered grid, so that bundles meet
/// and never cross. A bundle depends on its place alone.
std::vector<Polyline> hatch(const std::vector<Polyline>& edges);

}  // namespace undercroft
