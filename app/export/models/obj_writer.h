#pragma once

#include "app/export/models/assembly.h"
#include "app/export/output_files.h"

namespace undercroft {

/// What the MTL file of an OBJ file is called: a space in it would part two names.
std::string mtl_name_for(const std::string& stem);

/// Writes an OBJ file with an object for each group, and beside it an MTL file and the textures.
void write_obj(const Assembly& assembly, OutputFiles& files, const Progress& progress);

}  // namespace undercroft
