#pragma once

#include <filesystem>

#include "engine/scene/mesh.h"

namespace undercroft {

/// Reads a PNG or JPEG file. Throws `InputError`; a size over the limit is refused before decoding.
Image load_image(const std::filesystem::path& path);

}  // namespace undercroft
