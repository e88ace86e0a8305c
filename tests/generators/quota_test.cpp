#include "generators/recipe/quota.h"

#include <numeric>

#include "tests/support/support.h"

namespace undercroft {
namespace {

/// How many of the counts it takes to refuse them, or 0 if they are let by.
std::size_t seen_before_refusal(const std::vector<std::size_t>& counts, std::size_t limit) {
    std::size_t seen = 0;
    Quota quota(limit, "things", "Do less.", [&](const Scene&) { return counts.at(seen++); });
    const std::string refusal = refusal_of([&] {
        while (seen < counts.size()) {
            quota.add({}, counts.size());
        }
    });
    return refusal == "no error" ? 0 : seen;
}

TEST(Quota, RefusesFarTooMuchFromASampleAndNeverWhatFits) {
    Random random(Seed(3));
    for (int round = 0; round < 300; ++round) {
        // From land that is all alike to a few towns in an empty sea.
        const float full = random.uniform(0.02F, 1);
        std::vector<std::size_t> counts(1024);
        std::generate(counts.begin(), counts.end(),
                      [&] { return random.chance(full) ? random.between(900, 1000) : 0; });
        const std::size_t total = std::accumulate(counts.begin(), counts.end(), std::size_t{0});

        EXPECT_EQ(seen_before_refusal(counts, total), 0);
        EXPECT_GT(seen_before_refusal(counts, total - 1), 0);
        EXPECT_LE(seen_before_refusal(counts, total / 4), full > 0.9F ? 40 : 512);
    }
}

}  // namespace
}  // namespace undercroft
