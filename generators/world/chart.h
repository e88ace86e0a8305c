#pragma once

#include "engine/scene/mesh.h"
#include "generators/layout.h"
#include "generators/world/country.h"

namespace undercroft {

/// A painted map: the land's own colours, lit from the north-west, with the sea deepening from its
/// shores. The finest show roofs, walls and paving too.
Image chart_land(const Country& country, const SampleTile& tile);

/// A pixel for each cell of the first floor.
Image chart_cells(const Layout& layout);

}  // namespace undercroft
