#include "app/commands/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <optional>
#include <utility>

#include "engine/core/stopwatch.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/process.h"

namespace undercroft {
namespace {

struct Console {
    std::mutex mutex;  ///< For the rest, and for writing.
    std::condition_variable wake;
    std::optional<ThreadPool> ticker;
    bool is_ticking = false;
    bool has_bar = false;  ///< One is on the terminal now.

    const char* stage = "Working";
    std::size_t done = 0;
    std::size_t total = 0;
    Stopwatch since_stage;

    void erase_bar() {
        if (std::exchange(has_bar, false)) {
            std::fputs("\r\x1B[K", stderr);
        }
    }

    [[nodiscard]] std::string line(double seconds) const {
        constexpr std::size_t width = 20;
        const double share = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
        std::string text =
            total == 0 ? stage
                       : fmt::format("[{:<{}}] {} {:.0f}%",
                                     std::string(static_cast<std::size_t>(share * width), '#'),
                                     width, stage, share * 100);
        text += fmt::format(", {:.0f} s so far", seconds);
        return text + (share > 0 ? fmt::format(", {:.0f} s to go",
                                               since_stage.elapsed_ms() / 1000 * (1 / share - 1))
                                 : "");
    }

    void tick() {
        const bool is_watched = standard_error_is_terminal();
        const Stopwatch since_start;
        std::unique_lock lock(mutex);
        for (double pause_s = is_watched ? 1 : 1.5; !wake.wait_for(
                 lock, std::chrono::duration<double>(pause_s), [&] { return !is_ticking; });) {
            const double seconds = since_start.elapsed_ms() / 1000;
            erase_bar();
            std::fputs((line(seconds) + (is_watched ? ". Ctrl+C stops." : "\n")).c_str(), stderr);
            has_bar = is_watched;
            pause_s = is_watched ? 0.1 : std::max(2.0, seconds / 10);
        }
        erase_bar();
    }
};

Console console;

}  // namespace

void print_result(std::string_view text) {
    const std::scoped_lock lock(console.mutex);
    console.erase_bar();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw RunError("Writing to standard output failed.");
    }
}

void report(std::string_view message) {
    const std::scoped_lock lock(console.mutex);
    console.erase_bar();
    std::fputs(fmt::format("{}\n", message).c_str(), stderr);
}

void report(const Notices& notices) {
    for (const std::string& notice : notices) {
        report(notice);
    }
}

void begin_progress() {
    console.is_ticking = true;
    console.ticker.emplace(1).submit([] { console.tick(); });
}

void end_progress() {
    std::unique_lock lock(console.mutex);
    if (std::exchange(console.is_ticking, false)) {
        lock.unlock();
        console.wake.notify_one();
        console.ticker.reset();
    }
}

void show_progress(const char* stage, std::size_t done, std::size_t total) {
    const std::scoped_lock lock(console.mutex);
    if (std::string_view(std::exchange(console.stage, stage)) != stage) {
        console.since_stage = {};
    }
    console.done = std::min(done, total);
    console.total = total;
}

}  // namespace undercroft
