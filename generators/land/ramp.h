#pragma once

#include <algorithm>

namespace undercroft {

/// From 0 where `value` is `from` to 1 where it is `to`, and level at both ends. `to` may be the
/// lower.
inline float ramp(float from, float to, float value) {
    const float t = std::min(std::max((value - from) * (1 / (to - from)), 0.0F), 1.0F);
    return t * t * (3 - 2 * t);
}

}  // namespace undercroft
