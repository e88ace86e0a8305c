#pragma once

#include "app/export/export_options.h"
#include "generators/level/drawing.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// A whole printed map: a title, each floor or the land, a scale, and for the game master a legend
/// and a key to the rooms. Throws `InputError`.
Drawing draw_map(const Region& region, const ExportOptions& given);

}  // namespace undercroft
