#pragma once

namespace undercroft {

/// The memory that this process occupies now.
double resident_memory_mb();

bool standard_error_is_terminal();

}  // namespace undercroft
