#pragma once

#include "generators/levels/world/buildings/built_site.h"

namespace undercroft {

/// A stone bridge of a town's modules, with its deck at height 0, from the origin to `span`.
std::vector<Instance> build_bridge(glm::vec2 span, Seed id, const Modules& modules);

constexpr float bridge_half_width_m = 2.4F;

}  // namespace undercroft
