#pragma once

#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/coordinates.h"
#include "engine/core/random.h"

namespace undercroft {

struct PoissonSite {
    glm::vec2 position{};
    Seed id;  ///< The same from whichever area the site is seen.
};

/// The part that lies in `area` of one endless set of points, which `spacing` and `seed` decide. No
/// two are as near as `spacing`, and a hole with a radius of twice that is very unlikely.
///
/// Any areas agree where they overlap, and keep the spacing where they meet, in whatever order they
/// are asked for. `area` is half-open. It and the positions are relative to the corner of `origin`.
std::vector<PoissonSite> poisson_disk(const Rect& area, float spacing, Seed seed,
                                      ChunkCoord origin = {});

/// For an area that no other has to agree with, such as a room. It needs no margin, which in a
/// small area is most of the work.
std::vector<PoissonSite> lone_poisson_disk(const Rect& area, float spacing, Seed seed);

}  // namespace undercroft
