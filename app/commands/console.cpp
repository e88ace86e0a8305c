#include "app/commands/console.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "engine/platform/process.h"

namespace undercroft {

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw RunError("Writing to standard output failed.");
    }
}

void report(std::string_view message) {
    show_progress("");
    std::fputs(fmt::format("{}\n", message).c_str(), stderr);
}

void report(const Notices& notices) {
    for (const std::string& notice : notices) {
        report(notice);
    }
}

void show_progress(std::string_view line) {
    if (standard_error_is_terminal()) {
        std::fputs(fmt::format("\r\x1B[K{}", line).c_str(), stderr);
    }
}

double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

}  // namespace undercroft
