#pragma once

#include <string_view>

#include "engine/core/error.h"

namespace undercroft {

/// A result, for standard output. Throws `RunError` if it cannot be written.
void print_result(std::string_view text);

/// Messages, for standard error.
void report(std::string_view message);
void report(const Notices& notices);

/// Rewrites one line of progress, if a person is watching. An empty line clears it.
void show_progress(std::string_view line);

/// A measured value, cut to the digits that mean something.
double to_hundredths(double value);

}  // namespace undercroft
