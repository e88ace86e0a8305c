#include "generators/algorithms/poisson_disk.h"

#include <map>

#include "engine/core/grid.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

constexpr Rect chunk_area{glm::vec2(0), glm::vec2(chunk_size_m)};

float distance_to_nearest(glm::vec2 point, const std::vector<PoissonSite>& sites,
                          const PoissonSite* except = nullptr) {
    float nearest = std::numeric_limits<float>::max();
    for (const PoissonSite& site : sites) {
        nearest =
            &site == except ? nearest : std::min(nearest, glm::distance(point, site.position));
    }
    return nearest;
}

std::map<std::uint64_t, glm::vec2> by_id(const std::vector<PoissonSite>& sites) {
    std::map<std::uint64_t, glm::vec2> found;
    for (const PoissonSite& site : sites) {
        EXPECT_TRUE(found.emplace(site.id.bits(), site.position).second);
    }
    return found;
}

TEST(PoissonDisk, ALoneAreaKeepsItsSpacingAndIsAsFull) {
    std::array<std::size_t, 2> counts{};
    for (int seed = 0; seed < 100; ++seed) {
        const Rect area{{-3, 1}, {9, 17}};
        const std::vector<PoissonSite> sites = lone_poisson_disk(area, 1.7F, Seed(seed));
        for (const PoissonSite& site : sites) {
            ASSERT_TRUE(area.contains(site.position));
            ASSERT_GE(distance_to_nearest(site.position, sites, &site), 1.7F);
        }
        counts[0] += sites.size();
        counts[1] += poisson_disk(area, 1.7F, Seed(seed)).size();
    }
    EXPECT_NEAR(static_cast<double>(counts[0]) / static_cast<double>(counts[1]), 1, 0.1);
}

TEST(PoissonDisk, ChunksSampledApartInAnyOrderKeepTheirSpacingAndAreOneSet) {
    Random random(Seed(1));
    for (int trial = 0; trial < 24; ++trial) {
        SCOPED_TRACE(trial);
        const float spacing = random.uniform(2.5F, trial % 4 == 0 ? 40 : 7);
        const ChunkCoord first = trial % 2 == 0 ? ChunkCoord{-1, -1}  // Round the origin.
                                                : ChunkCoord{15'625'000, -15'625'000};
        std::vector<ChunkCoord> order = ChunkRange{first, {first.x + 1, first.z + 1}}.chunks();
        random.shuffle(order);

        std::vector<PoissonSite> joined;
        for (const ChunkCoord chunk : order) {
            for (PoissonSite site : poisson_disk(chunk_area, spacing, Seed(trial), chunk)) {
                site.position += on_plan(chunk.offset_from(first));
                joined.push_back(site);
            }
        }
        ASSERT_GT(joined.size(), 2);
        for (const PoissonSite& site : joined) {
            ASSERT_GE(distance_to_nearest(site.position, joined, &site), spacing);
        }

        const auto whole = by_id(
            poisson_disk({glm::vec2(0), glm::vec2(2 * chunk_size_m)}, spacing, Seed(trial), first));
        ASSERT_EQ(whole.size(), joined.size());
        for (const PoissonSite& site : joined) {
            ASSERT_LT(glm::distance(whole.at(site.id.bits()), site.position), 1e-4);
        }
    }
}

TEST(PoissonDisk, LeavesNoHoleOfTwiceTheSpacing) {
    for (int seed = 0; seed < 4; ++seed) {
        const std::vector<PoissonSite> sites = poisson_disk({{-2, -2}, {42, 42}}, 1, Seed(seed));
        for (const GridPoint probe : GridRect{{0, 0}, {160, 160}}) {
            ASSERT_LT(distance_to_nearest(glm::vec2(probe) / 4.0F, sites), 1.6F);
        }
    }
}

// The sampler works in cells one spacing wide, which must not show.
TEST(PoissonDisk, FavoursNoPartOfItsCellsAndNoDirection) {
    const std::vector<PoissonSite> sites = poisson_disk({{0, 0}, {400, 400}}, 1, Seed(2));
    Grid<double> within({{0, 0}, {4, 4}}, 0);
    Grid<std::vector<glm::vec2>> cells({{-1, -1}, {201, 201}}, {});
    for (const PoissonSite& site : sites) {
        within[glm::fract(site.position) * 4.0F] += 16 / static_cast<double>(sites.size());
        cells[cell_holding(site.position, 2)].push_back(site.position);
    }
    EXPECT_THAT(within.values(), testing::Each(testing::DoubleNear(1, 0.08)));

    // A square grid would put its neighbours at right angles, and so show in cos 4a.
    double squareness = 0;
    double pairs = 0;
    for (const PoissonSite& site : sites) {
        const GridPoint own = cell_holding(site.position, 2);
        for (const GridPoint cell : GridRect{own - 1, own + 2}) {
            for (const glm::vec2 other : cells[cell]) {
                if (const glm::vec2 way = other - site.position;
                    way != glm::vec2(0) && glm::length(way) < 1.3F) {
                    squareness += std::cos(4 * std::atan2(way.y, way.x));
                    ++pairs;
                }
            }
        }
    }
    EXPECT_NEAR(squareness / pairs, 0, 0.04);
}

TEST(PoissonDisk, AnEmptyAreaHasNoSitesAndEachSeedItsOwn) {
    EXPECT_THAT(poisson_disk({{3, 3}, {3, 9}}, 1, Seed(1)), IsEmpty());
    const std::vector<PoissonSite> others = poisson_disk(chunk_area, 4, Seed(2));
    const std::vector<PoissonSite> sites = poisson_disk(chunk_area, 4, Seed(1));
    EXPECT_LT(std::count_if(sites.begin(), sites.end(),
                            [&](const PoissonSite& it) {
                                return distance_to_nearest(it.position, others) == 0;
                            }),
              3);
}

}  // namespace
}  // namespace undercroft
