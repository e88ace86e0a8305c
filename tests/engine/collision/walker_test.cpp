#include "engine/collision/walk_grid.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "generators/play/autopilot.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// Endless flat ground, with the same boxes on it in every chunk.
struct Yard {
    explicit Yard(const std::vector<Bounds>& boxes, glm::dvec3 centre = {},
                  float ground_to_x = chunk_size_m, const std::vector<OrientedBox>& ramps = {})
        : chunks(std::make_shared<FakeSource>([=](ChunkCoord /*chunk*/) {
                     Scene scene;
                     scene.add_barrier(
                         OrientedBox::from_bounds({{0, -1, 0}, {ground_to_x, 0, chunk_size_m}}));
                     for (const Bounds& box : boxes) {
                         scene.add_barrier(OrientedBox::from_bounds(box));
                     }
                     for (const OrientedBox& ramp : ramps) {
                         scene.add_barrier(ramp);
                     }
                     return scene;
                 }),
                 workers) {
        chunks.wait_for(centre);
    }

    [[nodiscard]] Walker walk(glm::dvec3 from, glm::vec2 velocity, double seconds,
                              double frame_s = 1.0 / 60) const {
        Walker walker(from);
        for (long frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
            walker.advance(chunks, velocity, frame_s);
        }
        return walker;
    }

    ThreadPool workers{1};
    ChunkStreamer chunks;
};

Bounds barrier(float from_x, float to_x, float bottom, float top) {
    return {{from_x, bottom, 0}, {to_x, top, chunk_size_m}};
}

TEST(Walker, FallsToTheGroundAndJumps) {
    const Yard yard({});
    Walker walker = yard.walk({5, 30, 5}, {}, 4, 4);
    EXPECT_NEAR(walker.feet().y, 0, 1e-6);
    ASSERT_TRUE(walker.on_ground());

    walker.jump();
    walker.advance(yard.chunks, {}, 0.3);
    EXPECT_NEAR(walker.feet().y, 0.84, 0.02);
}

TEST(Walker, NeverTunnelsThroughAPaperThinWall) {
    const Yard yard({barrier(10, 10, 0, 4)});
    for (const double frame_s : {0.001, 1.0 / 60, 0.25, 4.0}) {
        for (const float speed : {3.0F, 200.0F}) {
            EXPECT_NEAR(yard.walk({5, 0, 5}, {speed, 0}, 4, frame_s).feet().x, 10 - body_radius_m,
                        1e-3);
        }
    }
}

TEST(Walker, SlidesAlongAWallAndPastItsJoints) {
    const Yard yard({{{10, 0, 0}, {11, 4, 8}}, {{10, 0, 8}, {12, 4, 30}}});
    const glm::dvec3 feet = yard.walk({9, 0, 5}, {2, 2}, 4).feet();
    EXPECT_NEAR(feet.x, 10 - body_radius_m, 1e-3);
    EXPECT_NEAR(feet.z, 13, 0.02);
}

TEST(Walker, ClimbsAStepButNotALedgeAndNeedsHeadroom) {
    const auto end_of = [](const std::vector<Bounds>& boxes) {
        return Yard(boxes).walk({8, 0, 5}, {2, 0}, 2).feet();
    };
    EXPECT_NEAR(end_of({barrier(10, 20, 0, 0.35F)}).y, 0.35, 1e-5);
    EXPECT_NEAR(end_of({barrier(10, 20, 0, 0.35F)}).x, 12, 1e-3);
    EXPECT_LT(end_of({barrier(10, 20, 0, 0.37F)}).x, 10);
    EXPECT_GT(end_of({barrier(10, 20, 1.82F, 3)}).x, 11);
    EXPECT_LT(end_of({barrier(10, 20, 1.78F, 3)}).x, 10);
    EXPECT_LT(end_of({barrier(10, 20, 0, 0.3F), barrier(5, 20, 2, 3)}).x, 10);
}

TEST(Walker, WalksUpAndDownARampButNotOntoItsSide) {
    // It climbs 4 m from x = 10 to x = 18, where a landing begins.
    const Yard yard({{{18, 3, 0}, {30, 4, 10}}}, {}, chunk_size_m,
                    {{{14, 5}, {2, 4}, Heading::from_yaw(270), 0, 4, 4}});
    EXPECT_NEAR(yard.walk({8, 0, 5}, {3, 0}, 2).feet().y, 2 + body_radius_m / 2, 0.01);
    EXPECT_NEAR(yard.walk({8, 0, 5}, {3, 0}, 4).feet().y, 4, 1e-5);

    Walker walker({20, 4, 5});
    while (walker.feet().x > 8) {
        walker.advance(yard.chunks, {-7, 0}, 1.0 / 60);
        ASSERT_TRUE(walker.on_ground());
    }
    EXPECT_NEAR(walker.feet().y, 0, 1e-5);
    EXPECT_LT(yard.walk({14, 0, 1}, {0, 3}, 2).feet().z, 3);
}

TEST(WalkGrid, FindsNoWayThroughAPinchThatLiesBetweenItsSamples) {
    const auto is_passed = [](float gap) {
        const Yard yard({{{10.125F, 0, 0}, {10.126F, 4, 5 - gap / 2}},
                         {{10.125F, 0, 5 + gap / 2}, {10.126F, 4, 9}}});
        WalkGrid walk_grid(yard.chunks.resident());
        return walk_grid.is_straight_between({walk_grid.sample_at({9, 0, 5})},
                                             {walk_grid.sample_at({11, 0, 5})});
    };
    EXPECT_FALSE(is_passed(0.68F));
    EXPECT_TRUE(is_passed(0.72F));
}

TEST(Walker, IsNotSqueezedThroughAGapNarrowerThanItself) {
    const Yard yard({{{10, 0, 0}, {10.1F, 4, 4.7F}}, {{10, 0, 5.3F}, {10.1F, 4, 9}}});
    EXPECT_LT(yard.walk({8, 0, 5.02}, {8, 0}, 3).feet().x, 10);
}

TEST(Walker, CreepsAsSteadilyFarOutAsAtTheOrigin) {
    for (const double x : {0.0, 1e9, -1e9}) {
        const Yard yard({}, {x, 0, -x});
        Walker walker({x - 0.05, 0, 5 - x});
        for (int frame = 0; frame < 240; ++frame) {
            const double before = walker.feet().x;
            walker.advance(yard.chunks, {0.1F, 0}, 1.0 / 240);
            ASSERT_NEAR((walker.feet().x - before) * 240, 0.1, 1e-4) << x;
            ASSERT_EQ(walker.feet().y, 0);
        }
    }
}

TEST(Walker, WaitsForGroundThatHasNotArrived) {
    Yard yard({});
    Walker walker = yard.walk({5, 0, 5}, {50, 0}, 10, 0.5);
    EXPECT_GT(walker.feet().x, 120);
    EXPECT_LT(walker.feet().x, 128);
    EXPECT_EQ(yard.walk({1000, 0, 0}, {}, 10).feet().y, 0);

    yard.chunks.wait_for(walker.feet());
    walker.advance(yard.chunks, {50, 0}, 0.5);
    EXPECT_GT(walker.feet().x, 140);
    EXPECT_EQ(walker.falls(), 0);
}

TEST(Walker, CountsARealFallAndIsPutBack) {
    const Yard yard({}, {}, 10);
    Walker walker = yard.walk({9, 0, 5}, {2, 0}, 1);
    walker.advance(yard.chunks, {}, 2.5);
    EXPECT_GE(walker.falls(), 1);
    EXPECT_GT(walker.feet().y, -5);
}

TEST(WalkGrid, FindsAPlaceOutsideAWall) {
    const Yard yard({barrier(10, 14, 0, 4)});
    EXPECT_EQ(nearest_standing_place(yard.chunks.resident(), {5.1, 0, 5}), glm::dvec3(5.1, 0, 5));
    EXPECT_EQ(nearest_standing_place(yard.chunks.resident(), {11, 0, 5}), glm::dvec3(9, 0, 5));
    EXPECT_EQ(nearest_standing_place(yard.chunks.resident(), {5000, 0, 5}), std::nullopt);
}

TEST(Autopilot, FindsTheGapInAWallAndGoesNowhereWhenShutIn) {
    Yard yard({{{10, 0, 1.5F}, {11, 4, 64}},
               {{19, 0, 19}, {19.6F, 4, 21}},
               {{20.4F, 0, 19}, {21, 4, 21}},
               {{19, 0, 19}, {21, 4, 19.6F}},
               {{19, 0, 20.4F}, {21, 4, 21}}});
    const auto drive = [&](Walker& walker) {
        Autopilot autopilot(90);
        Playthrough progress;
        double walked = 0;
        for (int frame = 0; frame < 40; ++frame) {
            walked += autopilot.advance(walker, progress, yard.chunks, 1);
        }
        return walked;
    };

    Walker free({5, 0, 12});
    EXPECT_NEAR(drive(free), 40, 0.1);
    EXPECT_GT(free.feet().x, 20);
    Walker caged({20, 0, 20});
    EXPECT_LT(drive(caged), 0.1);
}

}  // namespace
}  // namespace undercroft
