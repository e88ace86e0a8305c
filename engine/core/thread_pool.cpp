#include "engine/core/thread_pool.h"

#include <algorithm>

namespace undercroft {
namespace {

int core_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

ThreadPool::ThreadPool(int threads) {
    threads = threads > 0 ? threads : core_count();
    spare_threads_ = std::max(threads - 1, 1);
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this] { work(); });
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void ThreadPool::enqueue(std::function<void()> job, Priority priority) {
    std::unique_lock lock(mutex_);
    (priority == Priority::needed ? jobs_ : waiting_jobs_).push_back(std::move(job));
    const bool can_start =
        priority == Priority::needed || std::ssize(waiting_jobs_) <= spare_threads_;
    lock.unlock();
    if (can_start) {
        wake_.notify_one();
    }
}

void ThreadPool::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] {
            return stopping_ || !jobs_.empty() || (!waiting_jobs_.empty() && spare_threads_ > 0);
        });
        if (stopping_) {
            return;
        }
        const int spared = jobs_.empty() ? 1 : 0;
        auto& queue = jobs_.empty() ? waiting_jobs_ : jobs_;
        std::function<void()> job = std::move(queue.front());
        queue.pop_front();
        spare_threads_ -= spared;
        lock.unlock();

        job();
        job = nullptr;
        lock.lock();
        spare_threads_ += spared;
    }
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job) {
    ThreadPool pool(static_cast<int>(std::clamp<std::size_t>(count, 1, core_count())));
    std::vector<std::future<void>> results(count);
    for (std::size_t i = 0; i < count; ++i) {
        results[i] = pool.submit([&job, i] { job(i); });
    }
    for (std::future<void>& result : results) {
        result.get();
    }
}

}  // namespace undercroft
