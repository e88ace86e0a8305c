#pragma once

#include "engine/scene/look.h"
#include "engine/scene/sketch.h"
#include "generators/layout.h"

namespace undercroft {

/// Draws the vertices, edges and boundary that a look asks for, just over the streets. What is
/// under a house shows faintly through it. The plan is moved by `offset`.
void sketch_grid(const TownPlan& plan, const Look& look, glm::vec3 offset, Sketch& sketch);

}  // namespace undercroft
