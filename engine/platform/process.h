#pragma once

#include <filesystem>

namespace undercroft {

/// The folder that holds `assets` and `shaders`, found from the program's own location.
std::filesystem::path data_folder();

/// The memory that this process occupies now.
double resident_memory_mb();

bool standard_error_is_terminal();

/// Lowers the calling thread's priority, so that waking it never holds up the one that draws.
void work_in_background();

}  // namespace undercroft
