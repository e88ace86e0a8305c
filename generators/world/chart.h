#pragma once

#include "engine/scene/mesh.h"
#include "generators/landscape/climate.h"
#include "generators/layout.h"

namespace undercroft {

/// A painted map: the land's own colours, lit from the north-west, with the sea deepening from its
/// shores.
Image chart_land(const Land& land);

/// A pixel for each cell of the first floor.
Image chart_cells(const Layout& layout);

}  // namespace undercroft
