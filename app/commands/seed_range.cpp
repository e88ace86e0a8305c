#include "app/commands/seed_range.h"

#include <fmt/core.h>

#include <charconv>

#include "engine/core/text.h"

namespace undercroft {

SeedRange read_seeds(const Arguments& arguments) {
    constexpr std::uint64_t max_seeds = 10'000'000;
    if (arguments.seed) {
        throw InputError("--seed and --seeds cannot both be given. Leave one out.");
    }
    const std::string& text = arguments.seeds.value();
    const auto read = [&](std::string_view digits) {
        std::uint64_t number = 0;
        digits = trim(digits);
        const auto [stop, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc{} || stop != digits.data() + digits.size()) {
            throw InputError(
                "--seeds: " + quote(text) +
                " is not a range of whole numbers. Write FIRST..LAST, such as 1..1000.");
        }
        return number;
    };
    const std::size_t dots = text.find("..");
    const std::uint64_t first = read(std::string_view(text).substr(0, dots));
    const std::uint64_t last =
        dots == std::string::npos ? first : read(std::string_view(text).substr(dots + 2));
    if (last < first) {
        throw InputError(
            fmt::format("--seeds: {} comes after {}. Write the lower seed first.", first, last));
    }
    if (last - first >= max_seeds) {
        throw InputError(
            fmt::format("--seeds: the limit is {} seeds at a time. Do them in parts.", max_seeds));
    }
    return {first, last - first + 1};
}

}  // namespace undercroft
