#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace undercroft {

/// Lends places in a table that doubles as it fills. Their numbers have 16 bits, and zero, which
/// shaders read as "none", is never lent.
class SlotAllocator {
public:
    using Slot = std::uint16_t;

    /// The table starts with `first` places, and never has more than `most`. Both count place zero.
    SlotAllocator(std::size_t first, std::size_t most)
        : most_(std::min(most, std::size_t{1} << 16U)), capacity_(std::min(first, most_)) {}

    /// Zero once all are lent. It may raise the capacity.
    Slot take() {
        if (!returned_.empty()) {
            const Slot slot = returned_.back();
            returned_.pop_back();
            return slot;
        }
        if (next_ == capacity_) {
            capacity_ = std::min(2 * capacity_, most_);
        }
        return next_ < capacity_ ? static_cast<Slot>(next_++) : 0;
    }

    void release(Slot slot) { returned_.push_back(slot); }

    /// How many places the table needs.
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    std::size_t most_;
    std::size_t capacity_;
    std::size_t next_ = 1;  ///< The first that has never been lent.
    std::vector<Slot> returned_;
};

}  // namespace undercroft
