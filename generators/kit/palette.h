#pragma once

#include <string>
#include <vector>

#include "engine/scene/lighting/atmosphere.h"

namespace undercroft {

/// The colour schemes, in the order of their numbers. Each sets the colours of the air and the
/// land, and a kit may repaint its materials to suit it.
const std::vector<std::string>& palette_names();

/// The environment's palette and the colours that go with it. The rest of it is as it starts out.
Environment environment_in(Palette palette);

}  // namespace undercroft
