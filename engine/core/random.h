#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace undercroft {

/// SplitMix64's increment, and its finaliser: a bijection in which every input bit reaches every
/// output bit.
constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;

constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// A node in a tree of hashes. Each stage and place derives a seed of its own, so that a change to
/// one never disturbs another. The same derivations give instances their stable ids.
class Seed {
public:
    constexpr Seed() = default;
    constexpr explicit Seed(std::uint64_t bits) : bits_(bits) {}

    /// Decimal digits that fit in 64 bits are that number; any other text is hashed.
    static Seed from_text(std::string_view text);

    [[nodiscard]] constexpr Seed derive(std::string_view label) const {
        std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a.
        for (const char letter : label) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
        }
        return derive(static_cast<std::int64_t>(hash));
    }

    [[nodiscard]] constexpr Seed derive(std::int64_t index) const {
        return Seed(scramble(scramble(bits_ + golden_gamma) + static_cast<std::uint64_t>(index)));
    }

    [[nodiscard]] Seed derive(std::int64_t x, std::int64_t z) const { return derive(x).derive(z); }

    /// Folds in a number's exact bits, for fingerprints. Both zeros count as the same.
    [[nodiscard]] Seed absorb(float number) const;

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    bool operator==(const Seed&) const = default;

private:
    std::uint64_t bits_ = 0;
};

/// A SplitMix64 stream with its own ranges, since the standard library's differ between
/// implementations. Draw one number a statement: the order of evaluation in an expression varies.
class Random {
public:
    explicit Random(Seed seed) : state_(seed.bits()) {}

    std::uint64_t next() {
        state_ += golden_gamma;
        return scramble(state_);
    }

    /// A whole number from `low` to `high`, both included.
    int between(int low, int high) {
        return low + static_cast<int>(index(static_cast<std::size_t>(high - low) + 1));
    }

    /// A real number from `low` up to `high`.
    float uniform(float low, float high) {
        const float unit = static_cast<float>(next() >> 40) * 0x1p-24F;
        return low + (high - low) * unit;
    }

    /// Never true at 0, always true at 1.
    bool chance(float probability) { return uniform(0, 1) < probability; }

    /// An index below `count`, which is from 1 to 2^32. The bias is below count / 2^32.
    std::size_t index(std::size_t count) {
        return static_cast<std::size_t>((next() >> 32) * count >> 32);
    }

    /// Fisher and Yates's shuffle.
    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[index(left)]);
        }
    }

    /// An index, as likely as its weight. At least one weight is positive.
    std::size_t weighted(std::span<const float> weights);

private:
    std::uint64_t state_;
};

}  // namespace undercroft
