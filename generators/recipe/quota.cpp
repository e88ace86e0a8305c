#include "generators/recipe/quota.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"

namespace undercroft {

void Quota::add(const Scene& scene, std::size_t chunks) {
    constexpr double least_sample = 24;
    constexpr double standard_errors = 4;
    constexpr double caution = 0.6;  // The sample may have missed the empty chunks.

    const auto count = static_cast<double>(count_(scene));
    seen_ += 1;
    sum_ += count;
    sum_of_squares_ += count * count;

    const double mean = sum_ / seen_;
    const double error = std::sqrt(std::max(sum_of_squares_ / seen_ - mean * mean, 0.0) / seen_);
    const double least_mean =
        seen_ < least_sample ? 0 : caution * std::max(mean - standard_errors * error, 0.0);
    if (std::max(sum_, least_mean * static_cast<double>(chunks)) > static_cast<double>(limit_)) {
        throw InputError(
            fmt::format("That is about {:.0f} {}, and more than the limit of {} {}. {}",
                        std::ceil(mean * static_cast<double>(chunks) / 1e5) * 1e5, things_, limit_,
                        things_, remedy_));
    }
}

}  // namespace undercroft
