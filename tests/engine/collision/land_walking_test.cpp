#include "engine/collision/ground_hit.h"
#include "engine/collision/walker.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// Nine chunks of land whose height depends on x alone, with the sea at 0.
struct Hillside {
    explicit Hillside(const std::function<float(float)>& height_at)
        : chunks(std::make_shared<FakeSource>([=](ChunkCoord chunk) {
                     Ground ground{{{{0, 0}, GridPoint(ground_squares + 1)}, 0}};
                     for (const GridPoint sample : ground.heights.area()) {
                         ground.heights[sample] =
                             height_at(chunk.offset_from({}).x +
                                       static_cast<float>(sample.x) * ground_spacing_m);
                     }
                     Scene scene;
                     scene.set_ground(ground);
                     return scene;
                 }),
                 workers) {
        chunks.wait_for({});
    }

    ThreadPool workers{1};
    ChunkStreamer chunks;
};

/// Level at 5 m as far as x = 0, and then rising.
std::function<float(float)> foot_of_slope(float slope) {
    return [=](float x) { return 5 + std::max(x, 0.0F) * slope; };
}

TEST(OnLand, TheWalkerClimbsAndDescendsASlopeWithoutLeavingIt) {
    const Hillside hill(foot_of_slope(0.95F));
    Walker walker({-2, 5, 3});
    for (int frame = 0; frame < 240; ++frame) {
        walker.advance(hill.chunks, {frame < 120 ? 9 : -9, -1}, 1.0 / 60);
        ASSERT_NEAR(walker.feet().y, foot_of_slope(0.95F)(static_cast<float>(walker.feet().x)),
                    1e-3);
        EXPECT_TRUE(frame != 119 || walker.feet().x > 15);
    }
}

TEST(OnLand, NoRunOrJumpAtAnyAngleGetsUpACliff) {
    for (const float slope : {1.05F, 2.0F, 30.0F}) {
        const Hillside cliff(foot_of_slope(slope));
        for (const float along : {0.0F, 3.0F, 8.0F}) {
            Walker walker({-1, 5, -40});
            for (int frame = 0; frame < 600; ++frame) {
                walker.jump();
                walker.advance(cliff.chunks, {9 - along, along}, 1.0 / 60);
                ASSERT_LT(walker.feet().y, 6) << slope << " at " << along;
            }
            EXPECT_GE(walker.feet().z + 40, along * 9) << "it slides along the foot";
        }
    }
}

TEST(OnLand, AWalkerDroppedOnACliffSlipsToItsFoot) {
    const Hillside cliff(foot_of_slope(2));
    Walker walker({20, 50, 3});
    walker.advance(cliff.chunks, {9, 0}, 10);
    EXPECT_NEAR(walker.feet().y, 5, 0.1);
    EXPECT_EQ(walker.falls(), 0);
}

TEST(OnLand, TheWalkerSwimsWithItsHeadOutAndWadesAshore) {
    const Hillside beach([](float x) { return x * 0.5F; });
    Walker walker({4, 2, 3});
    walker.advance(beach.chunks, {-4, 0}, 10);
    EXPECT_LT(walker.feet().x, -30);
    EXPECT_NEAR(walker.eye().y, 0.45, 0.05);
    walker.advance(beach.chunks, {4, 0}, 10);
    EXPECT_NEAR(walker.feet().y, 2, 0.1);
}

struct OnTerrain : testing::Test {
    OnTerrain() { chunks.wait_for({}); }

    std::shared_ptr<const EditedLevel> level =
        make_recipe("terrain", "1",
                    R"({"size": 50, "island": false, "height": 8, "sea_level": -9, "moisture": 1})",
                    *nature_kit())
            .generate(nature_kit());
    ThreadPool workers{1};
    ChunkStreamer chunks{level, workers};
};

TEST_F(OnTerrain, TheWalkerKeepsToTheLandAndInsideItsEdges) {
    Random random(Seed(1));
    Walker walker(level->start().feet);
    for (int leg = 0; leg < 40; ++leg) {
        walker.advance(chunks, Heading::from_yaw(random.uniform(0, 360)).forward() * 9.0F, 6);
        const std::optional<GroundHit> land = land_at(chunks.resident(), walker.feet());
        ASSERT_TRUE(land);
        ASSERT_GE(walker.feet().y, land->ground.height - 1e-3);
    }
    EXPECT_EQ(walker.falls(), 0);
}

TEST_F(OnTerrain, TrunksAndRocksStopTheWalkerAndUndergrowthDoesNot) {
    const Scene scene = gather(*level, *level->extent());
    for (const Role role : wild_roles) {
        int passed = 0;
        int tried = 0;
        for (const Instance& it : with_role(scene, *nature_kit(), role)) {
            if (!Rect{{5, 5}, {90, 90}}.contains(on_plan(it.position)) || tried == 20) {
                continue;
            }
            Walker walker(it.position + glm::vec3(-2.5F, 0.5F, 0));
            float nearest = 9;
            for (int frame = 0; frame < 60; ++frame) {
                walker.advance(chunks, {4, 0}, 1.0 / 60);
                const glm::vec3 offset = glm::vec3(walker.feet()) - it.position;
                nearest = std::min(nearest, glm::length(on_plan(offset)));
            }
            passed += nearest < body_radius_m ? 1 : 0;
            ++tried;
        }
        ASSERT_GT(tried, 3);
        if (role == Role::tree || role == Role::rock) {
            EXPECT_EQ(passed, 0);
        } else {
            EXPECT_GT(passed, tried / 2);
        }
    }
}

}  // namespace
}  // namespace undercroft
