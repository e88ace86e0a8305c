#pragma once

#include <future>
#include <map>
#include <mutex>

namespace undercroft {

/// Values that are each made once, however many threads ask for them at the same time.
template <typename Key, typename Made>
class OnceMap {
public:
    /// What `make` returned for this key, or what it threw. It lasts as long as the map.
    template <typename Make>
    const Made& get(const Key& key, Make make) {
        std::unique_lock lock(mutex_);
        const auto [entry, is_new] = made_.try_emplace(key);
        if (is_new) {
            std::packaged_task<Made()> task(std::move(make));
            entry->second = task.get_future().share();
            lock.unlock();
            task();
        } else {
            lock.unlock();
        }
        return entry->second.get();
    }

private:
    std::mutex mutex_;
    std::map<Key, std::shared_future<Made>> made_;
};

}  // namespace undercroft
