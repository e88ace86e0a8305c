#pragma once

#include "engine/core/sink.h"
#include "generators/level/drawing.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// Paints a drawing as a PNG, in bands, with a recipe's text inside it unless that is empty.
void write_painted(const Drawing& drawing, float pixels_a_metre, const std::string& recipe,
                   const Sink& sink, const Progress& progress);

/// Paints a drawing over an opaque picture that is as wide as its page.
void paint_over(Image& picture, const Drawing& drawing);

}  // namespace undercroft
