#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace undercroft {

/// A pool of threads that starts jobs in the order given. Destroying it waits for the jobs that are
/// running and drops the rest.
class Workers {
public:
    /// A job that can wait comes after every other, and never takes the last thread, so that the
    /// one that draws keeps a core to itself.
    enum class Haste { needed, can_wait };

    /// 0 means one thread a core.
    explicit Workers(int threads = 0);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    [[nodiscard]] std::size_t size() const { return threads_.size(); }

    /// The future holds the job's result or its exception. Dropping it does not wait for the job.
    template <typename Job>
    auto submit(Job job, Haste haste = Haste::needed) {
        using Result = std::invoke_result_t<Job>;
        auto task = std::make_shared<std::packaged_task<Result()>>(std::move(job));
        std::future<Result> result = task->get_future();
        enqueue([task] { (*task)(); }, haste);
        return result;
    }

private:
    void enqueue(std::function<void()> job, Haste haste);
    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> jobs_;
    std::deque<std::function<void()>> waiting_jobs_;
    int spare_threads_;  ///< How many more may take those.
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

template <typename Future>
bool is_ready(const Future& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace undercroft
