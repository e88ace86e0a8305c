#pragma once

#include <future>

#include "engine/core/thread_pool.h"

namespace undercroft {

/// While it lasts, hands freed memory back to the system every few seconds, from a thread of its
/// own.
///
/// Streaming frees chunks in another order than it made them. That leaves holes all over the heap,
/// which glibc would keep, so that a long walk would seem to grow.
class MemoryTrimmer {
public:
    MemoryTrimmer();
    ~MemoryTrimmer() { stop_.set_value(); }
    MemoryTrimmer(const MemoryTrimmer&) = delete;
    MemoryTrimmer& operator=(const MemoryTrimmer&) = delete;

private:
    std::promise<void> stop_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
