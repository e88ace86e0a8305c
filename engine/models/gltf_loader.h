#pragma once

#include "engine/models/model.h"
#include "engine/models/texture_library.h"

namespace undercroft {

/// Reads a .gltf or .glb file's scene, at rest. Blended materials are cut out, and missing normals
/// are flat. Throws `InputError`.
Model load_gltf(const std::filesystem::path& path, TextureLibrary& textures, FileLog& log);

}  // namespace undercroft
