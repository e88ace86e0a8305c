#pragma once

#include "generators/settlement/ward.h"

namespace undercroft {

/// A quick test of whether a ray comes near any of a chunk's plots.
bool may_meet(const Ray& ray, ChunkCoord chunk);

/// What a ray meets first among one chunk's plots, if it is nearer than `aim.distance`.
void aim_within(const Ward& ward, ChunkCoord chunk, const Ray& ray, Aim& aim);

}  // namespace undercroft
