#pragma once

#include <cstddef>
#include <functional>

namespace undercroft {

/// Calls `job(i)` for each i below `count`, on all cores. If any throws, those after it are not
/// started, and the exception of the first is thrown: the same one on every run.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace undercroft
