#pragma once

#include "engine/scene/mesh.h"
#include "generators/indoor/indoor_plan.h"
#include "generators/levels/world/world_layers.h"

namespace undercroft {

/// A painted map: the land's own colours, lit from the north-west, with the sea deepening from its
/// shores. The finest show roofs, walls and paving too.
Image chart_land(const WorldLayers& layers, const SampleTile& tile);

/// A pixel for each cell of the first floor.
Image chart_cells(const IndoorPlan& layout);

}  // namespace undercroft
