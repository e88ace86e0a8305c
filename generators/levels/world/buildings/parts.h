#pragma once

#include "generators/indoor/tracing/space.h"
#include "generators/levels/world/buildings/built_site.h"

namespace undercroft {

/// Dresses a space, and adds its pieces where its origin puts them.
void add_space(const Space& space, const SiteKit& site_kit, std::vector<Instance>& instances);

/// The four quarters of a rectangle, turned as a town's are: each starts from the middle.
std::array<Quad, 4> quarters_of(glm::vec2 middle, glm::vec2 half_size, Heading heading = {});

constexpr Colour slate{0x6C8098};

/// A square tower of one cell, with a spire.
void add_turret(glm::vec3 foot, int storeys, Seed id, const SiteKit& site_kit,
                std::vector<Instance>& instances);

}  // namespace undercroft
