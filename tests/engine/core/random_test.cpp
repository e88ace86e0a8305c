#include "engine/core/random.h"

#include <set>

#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(Random, MatchesSplitMix64) {
    Random random(Seed(0));
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, RangesIncludeBothEndsAndNothingElse) {
    Random random(Seed(1));
    std::set<int> seen;
    for (int i = 0; i < 500; ++i) {
        seen.insert(random.between(-2, 2));
        EXPECT_FALSE(random.chance(0));
        EXPECT_TRUE(random.chance(1));
    }
    EXPECT_THAT(seen, ElementsAre(-2, -1, 0, 1, 2));
}

TEST(Random, ChoosesByWeight) {
    Random random(Seed(2));
    const std::vector<float> weights{1, 0, 3};
    std::vector<int> counts(3);
    for (int i = 0; i < 8000; ++i) {
        ++counts[random.weighted(weights)];
    }
    EXPECT_NEAR(counts[0], 2000, 150);
    EXPECT_EQ(counts[1], 0);
}

TEST(Seed, IsANumberOrAnyText) {
    EXPECT_EQ(Seed::from_text("42").bits(), 42U);
    EXPECT_EQ(Seed::from_text("18446744073709551615").bits(), 18446744073709551615U);

    std::set<std::uint64_t> distinct;
    for (const char* text : {"0", "18446744073709551616", "-1", "1.0", "crypt", "Crypt", "é"}) {
        distinct.insert(Seed::from_text(text).bits());
    }
    EXPECT_EQ(distinct.size(), 7U);
}

TEST(Seed, NearbyPlacesAndSeedsNeverShareAStream) {
    std::set<std::uint64_t> distinct;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        for (const GridPoint cell : GridRect{{-10, -10}, {10, 10}}) {
            distinct.insert(Seed(seed).derive(cell.x, cell.y).bits());
        }
    }
    EXPECT_EQ(distinct.size(), 4000U);
}

}  // namespace
}  // namespace undercroft
