#pragma once

#include "app/export/export_options.h"

namespace undercroft {

/// With smaller squares than this, some tabletops refuse a scene.
constexpr int least_tabletop_pixels = 50;

/// The pixels to a square for a map of that many squares: those that the options ask for, or else
/// `usual`, or fewer if that would be very large. Throws `InputError` if it is over the limit.
float map_square_pixels(const ExportOptions& options, glm::vec2 squares, float usual);

/// The same for a tabletop, which has 100 unless that is over the limit. Rather than shrink them
/// below `least_tabletop_pixels`, it refuses, and suggests a part of `region`.
float tabletop_square_pixels(const ExportOptions& options, glm::vec2 squares,
                             const ChunkRange& region);

}  // namespace undercroft
