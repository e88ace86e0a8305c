#pragma once

#include "engine/core/sink.h"
#include "generators/level/drawing.h"

namespace undercroft {

/// Its size is `pixels_a_metre` times the page's. Text stays text, whatever is in it.
void write_svg(const Drawing& drawing, float pixels_a_metre, const Sink& sink);

}  // namespace undercroft
