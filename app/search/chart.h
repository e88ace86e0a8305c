#pragma once

#include "generators/level/plan.h"

namespace undercroft {

/// The chart's shapes over its background. It needs no OpenGL.
Image painted(Chart chart);

/// All the floors of a plan, side by side.
Image draw_overview(const Plan& plan, int floors, int side);

void paste_image(const Image& part, glm::ivec2 corner, Image& whole);

}  // namespace undercroft
