#pragma once

#include "generators/settlement/ward.h"

namespace undercroft {

/// The public plot that best suits the wish: a bridge for choice, and open to the sky. It faces
/// along a way that can be walked, and a little toward the water.
Level::Start find_town_start(const Ward& ward, const Wards::StartHint& wish);

}  // namespace undercroft
