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

void ProgressBar::show(std::uint64_t done) {
    constexpr std::size_t width = 30;
    const bool is_watched = standard_error_is_terminal();
    if (since_shown_.elapsed_ms() < (is_watched ? 100 : 5000)) {
        return;
    }
    since_shown_ = {};

    const double share = static_cast<double>(done) / static_cast<double>(total_);
    const std::string line =
        fmt::format("[{:<{}}] {} {} of {} {}, {:.0f} s to go",
                    std::string(static_cast<std::size_t>(share * width), '#'), width, verb_, done,
                    total_, unit_, since_start_.elapsed_ms() / 1000 * (1 / share - 1));
    if (is_watched) {
        show_progress(line);
    } else {
        report(line);
    }
}

}  // namespace undercroft
