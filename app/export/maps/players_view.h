#pragma once

#include "generators/level/edited_level.h"

namespace undercroft {

/// The edits without their spawns. Furniture keeps clear of a spawn, and the gap would give an
/// ambush away, so what players see is furnished as if there were none.
Edits without_spawns(Edits edits);

/// A chunk as players may see it. Its secret doors are wall, its locked doors are plain, and its
/// keys are gone, with their sigils and their light.
Scene without_secrets(const Scene& scene, const Kit& kit);

}  // namespace undercroft
