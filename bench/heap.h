#pragma once

#include <cstddef>

namespace undercroft {

/// Measures the most memory that `operator new` holds at once, from when it is made.
class HeapWatch {
public:
    HeapWatch();

    [[nodiscard]] double peak_mb() const;

    /// How often it has been called on this thread.
    [[nodiscard]] std::size_t allocations() const;

private:
    std::ptrdiff_t at_start_;
    std::size_t calls_at_start_;
};

}  // namespace undercroft
