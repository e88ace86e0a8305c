#pragma once

#include <cstddef>
#include <functional>

namespace undercroft {

/// Hears how far a stage of long work has got. `stage` is a literal, and `total` is 0 if it is not
/// known. It may throw, to stop the work.
using Progress = std::function<void(const char* stage, std::size_t done, std::size_t total)>;

inline void ignore_progress(const char* /*stage*/, std::size_t /*done*/, std::size_t /*total*/) {}

}  // namespace undercroft
