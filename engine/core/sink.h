#pragma once

#include <functional>
#include <string_view>

namespace undercroft {

/// Takes a file's bytes, a piece at a time.
using Sink = std::function<void(std::string_view)>;

}  // namespace undercroft
