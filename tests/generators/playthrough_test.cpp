#include "generators/play/playthrough.h"

#include "engine/collision/walk_grid.h"
#include "engine/collision/walker.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// Flat ground with a door across the way east at x = 10, and a key at x = 2.
class AtADoor : public testing::Test {
protected:
    static constexpr std::uint64_t door_id = 1;
    static constexpr std::uint64_t key_id = 2;

    void build(const std::string& key, bool is_secret) {
        const auto source =
            std::make_shared<FakeSource>([=, kit = built_in_kit()](ChunkCoord chunk) {
                Scene scene;
                scene.add_barrier(
                    OrientedBox::from_bounds({{0, -1, 0}, {chunk_size_m, 0, chunk_size_m}}));
                if (chunk == ChunkCoord{}) {
                    add_piece(scene, {door_id, kit->with_role(Role::door).front(), {10, 0, 5}, 90},
                              *kit, is_secret ? Use::secret_door : Use::door, key);
                    add_piece(scene, {key_id, kit->with_role(Role::key).front(), {2, 1, 5}}, *kit,
                              Use::key, "red");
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

    const Pose* pose(std::uint64_t id) { return find_pose(poses_in(chunks->poses(), {}), id); }

    ThreadPool workers{1};
    std::optional<ChunkStreamer> chunks;
    Walker walker{{5, 0, 5}};
    Playthrough progress;
};

TEST_F(AtADoor, ALockHoldsUntilItsKeyIsFetched) {
    build("red", false);
    const Chunks before = chunks->resident();
    EXPECT_LT(walk(4, 30), 10);
    EXPECT_THAT(progress.take_news(), ElementsAre("This door is locked. It needs the red key."));

    walk(-4, 20);
    EXPECT_THAT(progress.take_news(), ElementsAre("You picked up the red key."));
    EXPECT_TRUE(pose(key_id)->is_gone);

    EXPECT_GT(walk(4, 30), 13);
    EXPECT_THAT(progress.take_news(), ElementsAre("You unlocked the red door."));
    EXPECT_GT(pose(door_id)->instance.position.x, 10.9) << "it swings away from the walker";
    EXPECT_FALSE(pose(door_id)->is_moving);
    EXPECT_EQ(chunks->resident().at({}), before.at({})) << "no scene is replaced";
}

TEST_F(AtADoor, ItsDoorwayIsAPlaceToStandOnceItIsUnlocked) {
    const glm::dvec3 doorway(10, 0, 5);
    const auto placed = [&] {
        return nearest_standing_place(chunks->resident(), doorway, chunks->poses());
    };
    build("red", false);
    EXPECT_NE(placed(), doorway);
    walk(-4, 20);
    walk(4, 30);
    EXPECT_EQ(placed(), doorway);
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
    EXPECT_EQ(pose(door_id), nullptr);
    EXPECT_GT(walk(4, 10), 12);
    EXPECT_LT(pose(door_id)->instance.scale.y, 0.01);
}

TEST_F(AtADoor, ProgressOutlastsAChunksUnloading) {
    build("red", false);
    walk(-4, 10);
    walk(4, 30);
    const std::array played{*pose(door_id), *pose(key_id)};
    chunks->wait_for({1000, 0, 0});
    chunks->wait_for({});
    EXPECT_THAT(chunks->poses(), IsEmpty());

    walk(0, 1);
    EXPECT_TRUE((std::array{*pose(door_id), *pose(key_id)}) == played);
}

}  // namespace

}  // namespace undercroft
