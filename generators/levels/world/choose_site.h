#pragma once

#include <optional>

#include "generators/land/relief.h"
#include "generators/levels/world/sites.h"

namespace undercroft {

/// A site's centre is no further than this from its candidate.
constexpr float most_shift_m = 57;

/// A town's radius is this times its rings.
constexpr float ring_m = 9.75F;

/// What suits the land round a candidate point, if anything does, and just where.
///
/// A harbour needs low land with open water before it, and takes any such place, since they are
/// few. Otherwise the candidate's own wish is tried, and then a ruin, which needs the least room. A
/// door tends to face along `preferred_facing`.
std::optional<Site> choose_site(glm::dvec2 candidate, Seed id, glm::vec2 preferred_facing,
                                const Relief& relief);

}  // namespace undercroft
