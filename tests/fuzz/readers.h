#pragma once

#include <functional>
#include <map>
#include <string>

namespace undercroft {

/// The readers of what users bring, by the names of their folders of first inputs. Given any bytes,
/// one may throw `InputError` and nothing else.
const std::map<std::string, std::function<void(const std::string&)>>& fuzzed_readers();

}  // namespace undercroft
