#pragma once

#include <filesystem>

namespace undercroft {

/// The folder that holds `assets` and `shaders`, found from the program or the shared library that
/// this code is in: `data` beside it in a build, and `share/undercroft` once installed. Throws
/// `RunError`.
std::filesystem::path data_folder();

}  // namespace undercroft
