#include "bench/heap.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

// Each thread counts for itself, so that counting costs next to nothing.
thread_local std::ptrdiff_t held = 0;
thread_local std::ptrdiff_t peak = 0;
thread_local std::size_t calls = 0;

}  // namespace

void* operator new(std::size_t size) {
    void* const block = std::malloc(std::max<std::size_t>(size, 1));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    held += static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    peak = std::max(peak, held);
    ++calls;
    return block;
}

void operator delete(void* block) noexcept {
    held -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

namespace undercroft {

HeapWatch::HeapWatch() : at_start_(held), calls_at_start_(calls) {
    peak = held;
}

std::size_t HeapWatch::allocations() const {
    return calls - calls_at_start_;
}

double HeapWatch::peak_mb() const {
    return static_cast<double>(peak - at_start_) / (1 << 20);
}

}  // namespace undercroft
