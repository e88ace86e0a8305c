#pragma once

#include <optional>

#include "engine/scene/mesh.h"

namespace undercroft {

/// The height that a floor is walked at: the median of its upward faces, by area, so that a few
/// pebbles or grooves do not count.
float measure_surface(const Mesh& floor);

/// A doorway's gap in x and y: the widest stretch that is open from knee to mid height, and as high
/// as the middle half of that stays open. Nothing if the doorway is shut.
std::optional<Rect> measure_opening(const Mesh& doorway);

/// How high stairs climb along their middle, where no balustrade is. Nothing unless they are higher
/// at the back than at the front.
std::optional<float> measure_rise(const Mesh& stairs);

/// The z of a wall variant that lies on the wall's line. A variant that is the `plain` wall with
/// something standing out of it, such as shelves, keeps the plain wall's line; any other is
/// centred.
float measure_centre_line(const Bounds& variant, const Bounds& plain);

}  // namespace undercroft
