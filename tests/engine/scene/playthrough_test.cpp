#include "engine/scene/walking/playthrough.h"

#include "engine/core/workers.h"
#include "engine/scene/chunk_streamer.h"
#include "engine/scene/walking/walker.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// Flat ground with a door across the way east at x = 10, and a key at x = 2.
class AtADoor : public testing::Test {
protected:
    void build(const std::string& key, bool is_secret) {
        const auto source =
            std::make_shared<FakeSource>([=, kit = built_in_kit()](ChunkCoord chunk) {
                Scene scene;
                scene.add_barrier(
                    OrientedBox::from_bounds({{0, -1, 0}, {chunk_size_m, 0, chunk_size_m}}));
                if (chunk == ChunkCoord{}) {
                    scene.add_door({1, kit->with_role(Role::door).front(), {10, 0, 5}, 90}, *kit,
                                   key, is_secret);
                    scene.add_key({2, kit->with_role(Role::key).front(), {2, 1, 5}}, *kit, "red");
                }
                return scene;
            });
        chunks.emplace(source, workers).wait_for({});
    }

    double walk(float speed, int tenths) {
        for (int i = 0; i < tenths; ++i) {
            walker.advance(*chunks, {speed, 0}, 0.1);
            progress.update(walker.feet(), 0.1, *chunks);
        }
        return walker.feet().x;
    }

    const Scene& scene() { return *chunks->resident().at({}); }

    Workers workers{1};
    std::optional<ChunkStreamer> chunks;
    Walker walker{{5, 0, 5}};
    Playthrough progress;
};

TEST_F(AtADoor, ALockHoldsUntilItsKeyIsFetched) {
    build("red", false);
    EXPECT_LT(walk(4, 30), 10);
    EXPECT_THAT(progress.take_news(), ElementsAre("This door is locked. It needs the red key."));

    walk(-4, 20);
    EXPECT_THAT(progress.take_news(), ElementsAre("You picked up the red key."));
    EXPECT_EQ(scene().instances.size(), 1U);
    EXPECT_THAT(scene().lights, IsEmpty());

    EXPECT_GT(walk(4, 30), 13);
    EXPECT_THAT(progress.take_news(), ElementsAre("You unlocked the red door."));
    EXPECT_GT(scene().instances.front().position.x, 10.9) << "it swings away from the walker";
}

TEST_F(AtADoor, AnotherKeyDoesNotOpenIt) {
    build("blue", false);
    walk(-4, 10);
    EXPECT_TRUE(progress.holds("red"));
    EXPECT_LT(walk(4, 40), 10);
}

TEST_F(AtADoor, ASecretDoorOpensOnlyWhenPushed) {
    build("", true);
    walk(4, 10);
    EXPECT_EQ(scene().doors.front().openness, 0);
    EXPECT_GT(walk(4, 10), 12);
    EXPECT_LT(scene().instances.front().scale.y, 0.01);
}

TEST_F(AtADoor, ProgressOutlastsAChunksUnloading) {
    build("red", false);
    walk(-4, 10);
    walk(4, 30);
    const Scene played = scene();
    chunks->wait_for({1000, 0, 0});
    chunks->wait_for({});
    EXPECT_FALSE(scene() == played);

    walk(0, 1);
    EXPECT_TRUE(scene() == played);
}

}  // namespace

}  // namespace undercroft
