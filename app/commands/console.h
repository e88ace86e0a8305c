#pragma once

#include <cstddef>
#include <string_view>

#include "engine/core/error.h"

namespace undercroft {

/// A result, for standard output. Throws `RunError` if it cannot be written.
void print_result(std::string_view text);

/// Messages, for standard error.
void report(std::string_view message);
void report(const Notices& notices);

/// Between these two, work that has gone on for more than a second is shown on standard error: as a
/// bar on a terminal, and as a line now and then in a log. A thread of its own does that, so the
/// seconds count on through steps that cannot say how far they have got.
void begin_progress();
void end_progress();

/// A `Progress` that says what is to be shown.
void show_progress(const char* stage, std::size_t done, std::size_t total);

}  // namespace undercroft
