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
class ThreadPool {
public:
    /// A job that can wait comes after every other, and never takes the last thread, so that the
    /// one that draws keeps a core to itself.
    enum class Priority { needed, low };

    /// 0 means one thread a core.
    explicit ThreadPool(int threads = 0);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] std::size_t size() const { return threads_.size(); }

    /// The future holds the job's result or its exception. Dropping it does not wait for the job.
    template <typename Job>
    auto submit(Job job, Priority priority = Priority::needed) {
        using Result = std::invoke_result_t<Job>;
        auto task = std::make_shared<std::packaged_task<Result()>>(std::move(job));
        std::future<Result> result = task->get_future();
        enqueue([task] { (*task)(); }, priority);
        return result;
    }

    /// Runs `job_for(0)`, `job_for(1)` and so on, and hands `take` each number and its future in
    /// that order. Only a few are queued at a time, so that little memory is held and stopping is
    /// quick.
    template <typename JobFor, typename Take>
    void in_order(std::uint64_t count, JobFor job_for, Take take) {
        constexpr std::size_t ahead_a_thread = 4;
        std::deque<decltype(submit(job_for(0)))> coming;
        for (std::uint64_t done = 0; done < count; ++done, coming.pop_front()) {
            while (done + coming.size() < count && coming.size() < ahead_a_thread * size()) {
                coming.push_back(submit(job_for(done + coming.size())));
            }
            take(done, coming.front());
        }
    }

private:
    void enqueue(std::function<void()> job, Priority priority);
    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> jobs_;
    std::deque<std::function<void()>> waiting_jobs_;
    int spare_threads_;  ///< How many more may take those.
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

/// Calls `job(i)` for each i below `count`, on all cores. If any throws, the rest are abandoned,
/// and the exception of the first is thrown: the same one on every run.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

template <typename Future>
bool is_ready(const Future& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace undercroft
