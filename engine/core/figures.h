#pragma once

#include <cmath>

namespace undercroft {

/// A measured value, cut to the digits that mean something.
inline double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

}  // namespace undercroft
