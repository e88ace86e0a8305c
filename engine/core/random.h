#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace undercroft {

/// A node in a tree of hashes. Each stage and place derives a seed of its own, so that a change to
/// one never disturbs another. The same derivations give instances their stable ids.
class Seed {
public:
    constexpr Seed() = default;
    constexpr explicit Seed(std::uint64_t bits) : bits_(bits) {}

    /// Decimal digits that fit in 64 bits are that number; any other text is hashed.
    static Seed from_text(std::string_view text);

    [[nodiscard]] Seed derive(std::string_view label) const;
    [[nodiscard]] Seed derive(std::int64_t index) const;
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

    std::uint64_t next();

    /// A whole number from `low` to `high`, both included.
    int between(int low, int high);

    /// A real number from `low` up to `high`.
    float uniform(float low, float high);

    /// Never true at 0, always true at 1.
    bool chance(float probability);

    /// An index below `count`, which is at least 1.
    std::size_t index(std::size_t count);

    /// An index, as likely as its weight. At least one weight is positive.
    std::size_t weighted(std::span<const float> weights);

private:
    std::uint64_t state_;
};

}  // namespace undercroft
