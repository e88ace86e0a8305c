#pragma once

#include "engine/core/setting.h"
#include "engine/scene/kit.h"
#include "engine/scene/loading/material_library.h"
#include "engine/scene/loading/piece_reader.h"

namespace undercroft {

/// Reads a manifest's "palettes": for each, an MTL file  whose materials stand in for
/// those of the same names in the kit's pieces. Throws `InputError`.
void read_palettes(const Setting& palettes, const KitConventions& conventions,
                   MaterialLibrary& library, Kit& kit, Notices& notices);

}  // namespace undercroft
