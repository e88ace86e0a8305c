#pragma once

#include "engine/scene/mesh.h"

namespace undercroft {

/// A tiling picture of noise, which gives land and water their fine detail. Red and green are two
/// soft clouds. Blue and alpha are level over each cell of a mosaic, and tilt rock into facets.
Image make_grain();

}  // namespace undercroft
