#pragma once

#include "generators/townscape/ward.h"

namespace undercroft {

/// No part of a plot is further from its vertex.
constexpr float plot_reach_m = 9;

/// What a ray meets first among one chunk's plots, if it is nearer than `aim.distance`.
void aim_within(const Ward& ward, ChunkCoord chunk, const Ray& ray, Aim& aim);

}  // namespace undercroft
