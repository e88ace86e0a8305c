#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace undercroft {

/// Keeps the results of a pure function that were asked for most recently. Any thread may use it.
///
/// Of threads that want the same result, one makes it and the rest wait. So making one may ask
/// another cache for something, so long as that never leads back to this one.
template <typename Key, typename Result>
class LruCache {
public:
    explicit LruCache(std::size_t capacity) : capacity_(capacity) {}

    /// The result outlives its place in the cache.
    template <typename Make>
    std::shared_ptr<const Result> get(const Key& key, Make make) const {
        const std::shared_ptr<Entry> entry = entry_for(key);
        const std::lock_guard lock(entry->mutex);
        if (!entry->result) {
            entry->result = make();
        }
        return {entry, &*entry->result};
    }

private:
    struct Entry {
        Key key;
        std::mutex mutex;
        std::optional<Result> result;
    };

    using Entries = std::list<std::shared_ptr<Entry>>;

    std::shared_ptr<Entry> entry_for(const Key& key) const {
        const std::lock_guard lock(mutex_);
        if (const auto found = places_.find(key); found != places_.end()) {
            entries_.splice(entries_.begin(), entries_, found->second);
            return entries_.front();
        }

        if (entries_.size() == capacity_) {
            places_.erase(entries_.back()->key);
            entries_.pop_back();
        }
        entries_.push_front(std::make_shared<Entry>());
        entries_.front()->key = key;
        places_[key] = entries_.begin();
        return entries_.front();
    }

    std::size_t capacity_;
    mutable std::mutex mutex_;
    mutable Entries entries_;  ///< The most recent first.
    mutable std::map<Key, typename Entries::iterator> places_;
};

}  // namespace undercroft
