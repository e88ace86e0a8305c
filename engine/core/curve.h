#pragma once

#include <algorithm>
#include <vector>

namespace undercroft {

/// A function from 0 to 1, as values that are evenly spaced and joined by straight lines.
struct Curve {
    static constexpr std::size_t max_values = 9;

    std::vector<float> values{1};  ///< Never empty.

    /// Beyond 1 it keeps its last value.
    [[nodiscard]] float at(float share) const {
        const float place = std::min(share, 1.0F) * static_cast<float>(values.size() - 1);
        const auto before = static_cast<std::size_t>(place);
        const float after = values[std::min(before + 1, values.size() - 1)];
        return values[before] + (after - values[before]) * (place - static_cast<float>(before));
    }
};

}  // namespace undercroft
