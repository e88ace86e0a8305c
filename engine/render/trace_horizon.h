#pragma once

#include "engine/render/draw_context.h"

namespace undercroft {

/// Traces the land as it will be drawn for the context's own view. Returns false, with nothing
/// traced, if that view is not over endless land, or culling is off.
bool trace_horizon(const DrawContext& context, HorizonCuller& hills);

}  // namespace undercroft
