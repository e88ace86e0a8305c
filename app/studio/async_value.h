#pragma once

#include <optional>

#include "engine/core/thread_pool.h"

namespace undercroft {

/// Works something out in the background whenever what it depends on changes. One job runs at a
/// time, and those that would have come between are skipped.
template <typename Key, typename Result>
class AsyncValue {
public:
    /// Call it once a frame. `make_job` is called only if a job is due, and gives a function that
    /// returns the result. Returns whether a new result has come. Rethrows a job's exception.
    template <typename MakeJob>
    bool update(const Key& key, MakeJob make_job) {
        const bool has_come = job_.valid() && is_ready(job_);
        if (has_come) {
            result_ = job_.get();
        }
        if (!job_.valid() && begun_ != key) {
            begun_ = key;
            job_ = thread_.submit(make_job());
        }
        return has_come;
    }

    /// It may be of an earlier key.
    [[nodiscard]] const Result& result() const { return result_; }
    [[nodiscard]] bool is_busy() const { return job_.valid(); }

private:
    std::optional<Key> begun_;
    Result result_{};
    std::future<Result> job_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
