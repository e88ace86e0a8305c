#pragma once

#include "engine/core/setting.h"
#include "engine/models/material_library.h"
#include "generators/kit/kit.h"
#include "generators/kit/manifest/piece_reader.h"

namespace undercroft {

/// Reads a manifest's "palettes": for each, an MTL file  whose materials stand in for
/// those of the same names in the kit's pieces. Throws `InputError`.
void read_palettes(const Setting& palettes, const KitConventions& conventions,
                   MaterialLibrary& library, Kit& kit, Notices& notices);

}  // namespace undercroft
