#include "engine/core/random.h"

#include <bit>
#include <charconv>

namespace undercroft {
namespace {

constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;

/// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

}  // namespace

Seed Seed::from_text(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error == std::errc{} && stop == end) {
        return Seed(number);
    }
    return Seed().derive(text);
}

Seed Seed::derive(std::string_view label) const {
    Seed seed = derive(~static_cast<std::int64_t>(label.size()));
    for (const char letter : label) {
        seed = seed.derive(static_cast<unsigned char>(letter));
    }
    return seed;
}

Seed Seed::derive(std::int64_t index) const {
    return Seed(mix(mix(bits_ + golden_gamma) + static_cast<std::uint64_t>(index)));
}

Seed Seed::absorb(float number) const {
    return derive(number == 0 ? 0 : std::bit_cast<std::uint32_t>(number));
}

std::uint64_t Random::next() {
    state_ += golden_gamma;
    return mix(state_);
}

int Random::between(int low, int high) {
    return low + static_cast<int>(index(static_cast<std::size_t>(high - low) + 1));
}

float Random::uniform(float low, float high) {
    const float unit = static_cast<float>(next() >> 40) * 0x1p-24F;
    return low + (high - low) * unit;
}

bool Random::chance(float probability) {
    return uniform(0, 1) < probability;
}

std::size_t Random::index(std::size_t count) {
    return static_cast<std::size_t>(next() % count);  // The bias is below count / 2^64.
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
