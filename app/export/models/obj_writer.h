#pragma once

#include "app/export/models/assembly.h"
#include "library/sink.h"

namespace undercroft {

/// Opens a file of that name beside the one that is being written.
using OpenBeside = std::function<Sink(const std::string& name)>;

/// What the MTL file of an OBJ file is called: a space in it would part two names.
std::string mtl_name_for(const std::string& stem);

/// Writes an OBJ file with an object for each group, and beside it an MTL file and the textures,
/// whose names begin with `stem`. Throws `InputError` at once if there are too many triangles.
void write_obj(const Assembly& assembly, const std::string& stem, const Sink& sink,
               const OpenBeside& open_beside, const Progress& progress);

}  // namespace undercroft
