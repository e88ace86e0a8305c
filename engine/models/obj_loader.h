#pragma once

#include <filesystem>

#include "engine/models/material_library.h"
#include "engine/models/model.h"

namespace undercroft {

/// Reads an OBJ file. Faces keep their area whatever their shape. Where normals are missing, they
/// are smooth within a smoothing group and flat outside one. Throws `InputError`.
Model load_obj(const std::filesystem::path& path, MaterialLibrary& library, FileLog& log);

}  // namespace undercroft
