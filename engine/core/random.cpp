#include "engine/core/random.h"

#include <bit>
#include <charconv>

namespace undercroft {

Seed Seed::from_text(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error == std::errc{} && stop == end) {
        return Seed(number);
    }
    return Seed().derive(text);
}

Seed Seed::absorb(float number) const {
    return derive(number == 0 ? 0 : std::bit_cast<std::uint32_t>(number));
}

std::size_t Random::weighted(std::span<const float> weights) {
    float total = 0;
    for (const float weight : weights) {
        total += weight;
    }

    float remaining = uniform(0, total);
    std::size_t chosen = 0;
    for (std::size_t i = 0; i < weights.size() && remaining >= 0; ++i) {
        if (weights[i] > 0) {
            chosen = i;
            remaining -= weights[i];
        }
    }
    return chosen;
}

}  // namespace undercroft
