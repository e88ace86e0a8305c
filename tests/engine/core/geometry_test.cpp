#include <cmath>
#include <numbers>

#include "tests/support/overlap.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(Heading, AgreesWithLibm) {
    for (int step = -1000; step <= 1000; ++step) {
        const float yaw = static_cast<float>(step) * 0.73F;
        const Heading heading = Heading::from_yaw(yaw);
        EXPECT_NEAR(heading.sine, std::sin(yaw * std::numbers::pi / 180), 1e-6);
        EXPECT_NEAR(heading.cosine, std::cos(yaw * std::numbers::pi / 180), 1e-6);
        EXPECT_NEAR(std::remainder(yaw_towards(heading.forward()) - yaw, 360), 0, 1e-3);
    }
}

TEST(Heading, NinetyTurnsZToXExactly) {
    EXPECT_EQ(Heading::from_yaw(90).turn(glm::vec3(0, 0, 1)), glm::vec3(1, 0, 0));
    EXPECT_EQ(Heading::from_yaw(-90), Heading::from_yaw(270));
    EXPECT_TRUE(Heading::from_yaw(180).is_quarter_turn());
}

TEST(ChunkCoord, RoundsDown) {
    EXPECT_EQ(ChunkCoord::containing({-0.001, 0, 0}), (ChunkCoord{-1, 0}));
    EXPECT_EQ(ChunkCoord::containing({64, 0, -64}), (ChunkCoord{1, -1}));
    EXPECT_EQ(ChunkCoord::containing({1e9, 0, -1e9 - 1}), (ChunkCoord{15'625'000, -15'625'001}));
    EXPECT_EQ(floor_divide(-1, 16), -1);
    EXPECT_EQ(floor_divide(-16, 16), -1);
}

TEST(OrientedBox, SeparatingAxesAgreeWithClipping) {
    Random random(Seed(3));
    const auto any_box = [&] {
        OrientedBox box;
        for (const int axis : {0, 1}) {
            box.centre[axis] = random.uniform(-2, 2);
            box.half_size[axis] = random.uniform(0.1F, 2);
        }
        box.heading = Heading::from_yaw(random.uniform(0, 360));
        return box;
    };

    int overlapping = 0;
    for (int i = 0; i < 2000; ++i) {
        const OrientedBox a = any_box();
        const OrientedBox b = any_box();
        EXPECT_EQ(footprints_overlap(a, b), shared_area(a, b) > 0) << "pair " << i;
        overlapping += footprints_overlap(a, b) ? 1 : 0;
    }
    EXPECT_GT(overlapping, 500);
    EXPECT_LT(overlapping, 1500);
}

TEST(OrientedBox, TouchingIsNotOverlapping) {
    EXPECT_FALSE(footprints_overlap({{0, 0}, {1, 1}}, {{2, 0}, {1, 1}}));
    EXPECT_TRUE(footprints_overlap({{0, 0}, {1, 1}}, {{1.99F, 0}, {1, 1}}));
}

}  // namespace
}  // namespace undercroft
