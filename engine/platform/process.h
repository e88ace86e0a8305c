#pragma once

#include <filesystem>

namespace undercroft {

/// The folder that holds `assets` and `shaders`, found from the program's own location.
std::filesystem::path data_folder();

/// The memory that this process occupies now.
double resident_memory_mb();

bool standard_error_is_terminal();

}  // namespace undercroft
