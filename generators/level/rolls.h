#pragma once

#include "engine/core/random.h"

namespace undercroft {

/// How many times the wall variants, and the props, have been drawn again.
struct Rolls {
    int walls = 0;
    int props = 0;

    bool operator==(const Rolls&) const = default;
};

constexpr int max_reroll = 1'000'000;

/// `rolls` after that many more, or fewer if `sign` is -1. Counts wrap round.
inline Rolls rolled_on(Rolls rolls, Rolls more, int sign = 1) {
    constexpr int count = max_reroll + 1;
    return {(rolls.walls + sign * more.walls + count) % count,
            (rolls.props + sign * more.props + count) % count};
}

inline Seed rerolled(Seed seed, int roll) {
    return roll == 0 ? seed : seed.derive("reroll").derive(roll);
}

}  // namespace undercroft
