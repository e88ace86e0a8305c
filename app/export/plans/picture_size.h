#pragma once

#include "app/export/export_options.h"

namespace undercroft {

/// The pixels to a square for a picture of that many squares: those that the options ask for, or
/// else `usual`, or fewer if that would be very large. Throws `InputError` if it is over the limit.
float pixels_a_square(const ExportOptions& options, glm::vec2 squares, float usual);

}  // namespace undercroft
