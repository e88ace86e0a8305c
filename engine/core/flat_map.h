#pragma once

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <utility>
#include <vector>

namespace undercroft {

/// A map that is one sorted array, as C++23's `std::flat_map` is. Going through a thousand entries
/// touches a few pages, where `std::map` would touch a thousand. Adding or removing an entry moves
/// those after it, and so spoils every iterator and reference.
template <typename Key, typename Mapped>
class FlatMap {
public:
    using value_type = std::pair<Key, Mapped>;
    using iterator = typename std::vector<value_type>::iterator;
    using const_iterator = typename std::vector<value_type>::const_iterator;

    FlatMap() = default;
    FlatMap(std::initializer_list<value_type> entries) {
        for (const value_type& entry : entries) {
            emplace(entry.first, entry.second);
        }
    }

    [[nodiscard]] iterator begin() { return entries_.begin(); }
    [[nodiscard]] iterator end() { return entries_.end(); }
    [[nodiscard]] const_iterator begin() const { return entries_.begin(); }
    [[nodiscard]] const_iterator end() const { return entries_.end(); }
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    [[nodiscard]] iterator find(const Key& key) { return begin() + index_of(key); }
    [[nodiscard]] const_iterator find(const Key& key) const { return begin() + index_of(key); }
    [[nodiscard]] bool contains(const Key& key) const { return find(key) != end(); }

    /// These throw `std::out_of_range` if there is no such key.
    [[nodiscard]] Mapped& at(const Key& key) { return entries_.at(index_of(key)).second; }
    [[nodiscard]] const Mapped& at(const Key& key) const {
        return entries_.at(index_of(key)).second;
    }

    Mapped& operator[](const Key& key) { return emplace(key, {}).first->second; }

    /// It leaves an entry that is there already, and says whether it added one.
    std::pair<iterator, bool> emplace(const Key& key, Mapped mapped) {
        const auto place = begin() + place_for(key);
        if (place != end() && place->first == key) {
            return {place, false};
        }
        return {entries_.emplace(place, key, std::move(mapped)), true};
    }

    void erase(const Key& key) {
        erase_if([&](const value_type& entry) { return entry.first == key; });
    }

    /// `is_unwanted` sees each entry once, in order, and may change what it holds.
    template <typename Predicate>
    void erase_if(Predicate is_unwanted) {
        auto kept = begin();
        for (value_type& entry : entries_) {
            if (!is_unwanted(entry)) {
                if (&entry != &*kept) {
                    *kept = std::move(entry);
                }
                ++kept;
            }
        }
        entries_.erase(kept, end());
    }

    bool operator==(const FlatMap&) const = default;

private:
    [[nodiscard]] std::ptrdiff_t place_for(const Key& key) const {
        return std::partition_point(begin(), end(),
                                    [&](const value_type& entry) { return entry.first < key; }) -
               begin();
    }

    /// The size, if there is no such key.
    [[nodiscard]] std::ptrdiff_t index_of(const Key& key) const {
        const std::ptrdiff_t place = place_for(key);
        return place < std::ssize(entries_) && entries_[place].first == key ? place
                                                                            : std::ssize(entries_);
    }

    std::vector<value_type> entries_;
};

}  // namespace undercroft
