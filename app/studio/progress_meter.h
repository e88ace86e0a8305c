#pragma once

#include <exception>
#include <mutex>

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
        float share = 0;
        double seconds = 0;
        bool is_stopping = false;
    };

    explicit ProgressMeter(const char* title) : reading_{title} {}

    /// For the job. The meter must outlive it.
    [[nodiscard]] Progress progress() {
        return [this](const char* stage, std::size_t done, std::size_t total) {
            const std::scoped_lock lock(mutex_);
            if (reading_.is_stopping) {
                throw Stopped();
            }
            reading_.stage = stage;
            reading_.share = total > 0 ? static_cast<float>(done) / static_cast<float>(total) : 0;
        };
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        reading_.is_stopping = true;
    }

    [[nodiscard]] Reading read() const {
        const std::scoped_lock lock(mutex_);
        Reading now = reading_;
        now.seconds = since_made_.elapsed_ms() / 1000;
        return now;
    }

private:
    mutable std::mutex mutex_;
    Reading reading_;
    Stopwatch since_made_;
};

}  // namespace undercroft
