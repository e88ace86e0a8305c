#pragma once

#include <cstddef>

namespace undercroft {

/// Measures the most memory that `operator new` holds at once, from when it is made.
class HeapWatch {
public:
    HeapWatch();

    [[nodiscard]] double peak_mb() const;

private:
    std::ptrdiff_t at_start_;
};

}  // namespace undercroft
