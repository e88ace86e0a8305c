#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/error.h"
#include "engine/core/stopwatch.h"

namespace undercroft {

/// A result, for standard output. Throws `RunError` if it cannot be written.
void print_result(std::string_view text);

/// Messages, for standard error.
void report(std::string_view message);
void report(const Notices& notices);

/// Rewrites one line of progress, if a person is watching. An empty line clears it.
void show_progress(std::string_view line);

/// A bar on a terminal, and a line now and then in a log.
class ProgressBar {
public:
    ProgressBar(const char* verb, const char* unit, std::uint64_t total)
        : verb_(verb), unit_(unit), total_(total) {}

    void show(std::uint64_t done);

private:
    const char* verb_;
    const char* unit_;
    std::uint64_t total_;
    Stopwatch since_start_;
    Stopwatch since_shown_;
};

}  // namespace undercroft
