#pragma once

#include "app/studio/progress_meter.h"
#include "app/viewer/loaded_level.h"
#include "engine/core/thread_pool.h"

namespace undercroft {

/// Generates levels off the main thread. One is built at a time, and at most one waits: a new
/// request takes the waiting one's place. So a dragged slider shows as many of its values as there
/// is time for, in order, and always ends on the last.
class LevelBuilder {
public:
    struct Result {
        std::unique_ptr<LoadedLevel> level;  ///< Null if it failed.
        std::string error;
        std::uint64_t ticket = 0;
    };

    /// `chunk_workers` must outlive it, and every level that it builds.
    explicit LevelBuilder(ThreadPool& chunk_workers) : chunk_workers_(chunk_workers) {}

    ~LevelBuilder() { stop(); }
    LevelBuilder(const LevelBuilder&) = delete;
    LevelBuilder& operator=(const LevelBuilder&) = delete;

    void request(Blueprint blueprint);

    /// Drops the request that waits. The one under way soon ends, with an error that says so.
    void stop();

    /// What the next request's result will carry. Later requests have higher tickets.
    [[nodiscard]] std::uint64_t next_ticket() const { return last_ticket_ + 1; }

    /// A finished level, if there is one. Never waits.
    std::optional<Result> poll();

    [[nodiscard]] bool is_busy() const { return building_.valid(); }

    /// Of the level that is being built, if one is.
    [[nodiscard]] std::optional<ProgressMeter::Reading> status() const {
        return is_busy() ? std::optional(meter_->read()) : std::nullopt;
    }

private:
    void start_waiting();

    ThreadPool& chunk_workers_;
    std::uint64_t last_ticket_ = 0;
    std::optional<Blueprint> waiting_;
    std::shared_ptr<ProgressMeter> meter_;
    std::future<Result> building_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
