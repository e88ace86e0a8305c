#pragma once

#include <cstdint>
#include <cstring>

namespace undercroft {

/// Four numbers that are worked on at once, by instructions that every supported processor has.
/// Each gets the bits that it would alone.
using Float4 = float __attribute__((vector_size(16)));

/// What comparing them gives: -1 where it holds, and 0 where it does not.
using Mask4 = std::int32_t __attribute__((vector_size(16)));

inline Float4 four_from(const float* first) {
    Float4 loaded;
    std::memcpy(&loaded, first, sizeof loaded);
    return loaded;
}

inline bool any_of(Mask4 flags) {
    using Halves = std::int64_t __attribute__((vector_size(16)));
    const auto halves = reinterpret_cast<Halves>(flags);
    return (halves[0] | halves[1]) != 0;
}

}  // namespace undercroft
