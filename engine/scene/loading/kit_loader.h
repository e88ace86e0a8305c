#pragma once

#include <filesystem>

#include "engine/core/error.h"
#include "engine/scene/kit.h"

namespace undercroft {

/// Reads a kit manifest, as docs/kits.md describes it, and every model that it names.
/// Throws `InputError`.
Kit load_kit(const std::filesystem::path& manifest, Notices& notices);

}  // namespace undercroft
