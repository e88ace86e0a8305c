#pragma once

#include "app/export/export_options.h"
#include "app/export/plans/drawing.h"
#include "library/excerpt.h"

namespace undercroft {

/// A whole printed map: a title, each floor or the land, a scale, and for the game master a legend
/// and a key to the rooms. Throws `InputError`.
Drawing draw_map(const Excerpt& excerpt, const ExportOptions& given);

}  // namespace undercroft
