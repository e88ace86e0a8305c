#include "generators/algorithms/noise/noise.h"

#include <hwy/targets.h>

#include <bit>

#include "tests/support/support.h"

namespace undercroft {
namespace {

/// 10^9 m out, in samples.
constexpr std::int64_t far_sample = 500'000'000;

const GridRect square{{0, 0}, {256, 256}};

Fractal any_fractal(Random& random) {
    Fractal fractal;
    fractal.kind = random.chance(0.5F) ? NoiseKind::perlin : NoiseKind::simplex;
    fractal.frequency = random.uniform(0.001F, 0.25F);
    fractal.octaves = random.between(1, 10);
    fractal.lacunarity = random.uniform(1.2F, 4);
    fractal.gain = random.uniform(0, 1);
    fractal.is_ridged = random.chance(0.5F);
    return fractal;
}

SampleTile any_tile(Random& random) {
    SampleTile tile;
    tile.origin.x = far_sample * random.between(-9, 9) + random.between(-999, 999);
    tile.origin.y = far_sample * random.between(-1, 1);
    tile.area.min.x = random.between(-40, 40);
    tile.area.min.y = random.between(-40, 40);
    tile.area.max.x = tile.area.min.x + random.between(1, 50);
    tile.area.max.y = tile.area.min.y + random.between(1, 6);
    tile.stride = random.between(1, 3);
    return tile;
}

void expect_fill_to_match_the_reference(Random& random) {
    const Noise noise(any_fractal(random), Seed(random.between(0, 9999)));
    const SampleTile tile = any_tile(random);
    Warp warp{{tile.area, 0}, {tile.area, 0}};
    const bool is_warped = random.chance(0.5F);
    for (const GridPoint point : is_warped ? tile.area : GridRect{}) {
        warp.x[point] = random.uniform(-300, 300);
        warp.z[point] = random.uniform(-300, 300);
    }

    const Grid<float> filled = noise.fill(tile, is_warped ? &warp : nullptr);
    for (const GridPoint point : tile.area) {
        const float expected = noise.at(tile.sample(point), {warp.x[point], warp.z[point]});
        ASSERT_EQ(std::bit_cast<std::uint32_t>(filled[point]),
                  std::bit_cast<std::uint32_t>(expected));
    }
}

TEST(Noise, EveryInstructionSetGivesTheBitsOfTheScalarReference) {
    const auto targets = hwy::SupportedAndGeneratedTargets();
    ASSERT_FALSE(targets.empty());
    for (const auto target : targets) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Random random(Seed(1));
        for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
            expect_fill_to_match_the_reference(random);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

class EitherKind : public testing::TestWithParam<std::string> {
protected:
    NoiseKind kind = GetParam() == "perlin" ? NoiseKind::perlin : NoiseKind::simplex;
};

INSTANTIATE_TEST_SUITE_P(Noise, EitherKind, testing::Values("perlin", "simplex"));

TEST_P(EitherKind, FillsItsRangeAndKeepsToIt) {
    for (const bool is_ridged : {false, true}) {
        const Noise noise({.kind = kind, .frequency = 0.173F, .is_ridged = is_ridged}, Seed(3));
        const std::vector<float> values = noise.fill({{}, square}).values();
        const auto [low, high] = std::minmax_element(values.begin(), values.end());
        EXPECT_GE(*low, is_ridged ? 0 : -1);
        EXPECT_LT(*low, is_ridged ? 0.05 : -0.85);
        EXPECT_LE(*high, 1);
        EXPECT_GT(*high, 0.85);
    }
}

/// The root mean square of the second difference along rows, which any step would raise.
double roughness(const Grid<float>& values) {
    double sum = 0;
    for (const GridPoint point : values.area().grown(-1)) {
        const double bend =
            values[point - GridPoint(1, 0)] - 2 * values[point] + values[point + GridPoint(1, 0)];
        sum += bend * bend;
    }
    return std::sqrt(sum / static_cast<double>(values.area().grown(-1).area()));
}

TEST_P(EitherKind, IsAsSmoothAMillionKilometresOutAsAtTheOrigin) {
    const Noise noise({kind, 0.05F, 3}, Seed(4));
    const double at_origin = roughness(noise.fill({{}, square}));
    for (const SampleCoord origin : {SampleCoord(far_sample, 0), {-far_sample, far_sample}}) {
        EXPECT_NEAR(roughness(noise.fill({origin, square})) / at_origin, 1, 0.1);
    }
}

double correlation(const Grid<float>& a, const Grid<float>& b) {
    glm::dvec3 sums(0);
    for (const GridPoint point : a.area()) {
        sums += glm::dvec3(a[point] * b[point], a[point] * a[point], b[point] * b[point]);
    }
    return sums.x / std::sqrt(sums.y * sums.z);
}

// A table of permutations, or a weak hash, repeats at a power of two of cells.
TEST_P(EitherKind, DoesNotRepeatAtAnyPowerOfTwoOrInAnotherSeed) {
    const Fractal fractal{kind, 0.25F};
    const Noise noise(fractal, Seed(5));
    const Grid<float> here = noise.fill({{}, square});
    EXPECT_GT(correlation(here, noise.fill({{}, square})), 0.999);
    EXPECT_NEAR(correlation(here, Noise(fractal, Seed(6)).fill({{}, square})), 0, 0.1);

    for (std::int64_t shift = 16; shift <= 4 * far_sample; shift *= 2) {
        for (const SampleCoord way : {SampleCoord(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
            EXPECT_NEAR(correlation(here, noise.fill({way * shift, square})), 0, 0.25)
                << shift << " samples along " << way.x << ", " << way.y;
        }
    }
}

TEST(Noise, AWholeSampleOfWarpReadsTheNextSample) {
    const Noise noise({NoiseKind::perlin, 0.03F, 4}, Seed(7));
    EXPECT_NEAR(noise.at({10, 20}, {3, -5}), noise.at({13, 15}), 1e-5);
    EXPECT_GT(std::abs(noise.at({10, 20}) - noise.at({13, 15})), 1e-3);
}

}  // namespace
}  // namespace undercroft
