#pragma once

#include <exception>
#include <mutex>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/core/progress.h"
#include "engine/core/stopwatch.h"

namespace undercroft {

/// Stands between a job on another thread and the window, which shows how far the job has got and
/// may stop it.
class ProgressMeter {
public:
    /// What the job's `Progress` throws once it has been stopped.
    struct Stopped : std::exception {};

    struct Reading {
        const char* title = "";
        const char* stage = "Starting";
        std::optional<float> share;  ///< Unless the stage cannot tell.
        double seconds = 0;
        bool is_stopping = false;
        std::size_t waiting = 0;  ///< Jobs that come after it.
    };

    explicit ProgressMeter(const char* title) : reading_{title} {}

    /// For the job, as it begins. The meter must outlive it.
    [[nodiscard]] Progress progress() {
        const std::scoped_lock starting(mutex_);
        since_begun_ = {};
        return [this](const char* stage, std::size_t done, std::size_t total) {
            const std::scoped_lock lock(mutex_);
            if (reading_.is_stopping) {
                throw Stopped();
            }
            if (std::string_view(std::exchange(reading_.stage, stage)) != stage) {
                reading_.share.reset();
            }
            if (done > 0 && total > 0) {
                reading_.share = static_cast<float>(done) / static_cast<float>(total);
            }
        };
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        reading_.is_stopping = true;
    }

    [[nodiscard]] Reading read() const {
        const std::scoped_lock lock(mutex_);
        Reading now = reading_;
        now.seconds = since_begun_.elapsed_ms() / 1000;
        return now;
    }

private:
    mutable std::mutex mutex_;
    Reading reading_;
    Stopwatch since_begun_;
};

}  // namespace undercroft
