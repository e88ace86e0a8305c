#pragma once

#include "engine/core/json.h"

namespace undercroft {

/// The position of the last character of the string or comment that starts at `at`, or else `at`.
std::size_t end_of_span(std::string_view text, std::size_t at);

/// As `pretty_json`, for a value whose lines begin with `margin`, and with no line break after it.
std::string indented_json(const Value& value, const std::string& margin);

}  // namespace undercroft
