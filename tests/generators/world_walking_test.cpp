#include <thread>

#include "engine/collision/ground_hit.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "generators/levels/world/parameters.h"
#include "generators/play/autopilot.h"
#include "tests/support/built_world.h"

namespace undercroft {
namespace {

constexpr const char* near_sighted = R"({"view_distance": 384})";

/// What a walker has done, in order.
enum class Stage { setting_out, been_in_town, been_below, come_up };

class OnTour : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, OnTour, testing::Values(1, 2, 3, 4, 5));

TEST_P(OnTour, TheAutopilotGoesIntoATownDownAnEntranceAndUpAnother) {
    const BuiltWorld world(GetParam(), near_sighted);
    const Level::Start start = world.level->start();
    ThreadPool workers(2);
    ChunkStreamer chunks(world.level, workers);
    Walker walker(start.feet);
    Playthrough progress;
    Autopilot autopilot(WaypointQueue(world.atlas.tour(start.feet, start.yaw)), start.yaw);

    Stage stage = Stage::setting_out;
    std::optional<Site> way_down;
    double walked = 0;
    for (int stride = 0; stride < 2500 && stage != Stage::come_up; ++stride) {
        chunks.wait_for(walker.eye(), whole_rings);
        walked += autopilot.advance(walker, progress, chunks, 4);
        const glm::dvec3 feet = walker.feet();
        for (const Site& site :
             world.atlas.sites_in(WideRect{wide_on_plan(feet), wide_on_plan(feet)}.grown(20))) {
            const bool is_on_its_floor = std::abs(feet.y - site.height) < 0.1;
            if (stage == Stage::setting_out && site.is_town() && is_on_its_floor) {
                stage = Stage::been_in_town;
            } else if (stage == Stage::been_in_town && site.kind == Site::Kind::entrance &&
                       feet.y < depths_floor_m + 0.1) {
                stage = Stage::been_below;
                way_down = site;
            } else if (stage == Stage::been_below && site.kind == Site::Kind::entrance &&
                       is_on_its_floor && site != way_down) {
                stage = Stage::come_up;
            }
        }
    }
    EXPECT_EQ(stage, Stage::come_up) << "after " << walked << " m";
    EXPECT_EQ(walker.falls(), 0);
}

/// A level whose every chunk takes a while.
class Slowed final : public ChunkSource {
public:
    explicit Slowed(std::shared_ptr<const EditedLevel> level)
        : ChunkSource(*level), level_(std::move(level)) {}

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail detail) const override {
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
        return level_->build_chunk(chunk, detail);
    }

private:
    std::shared_ptr<const EditedLevel> level_;
};

TEST(SlowWorkers, NeverLetASprintingJumpingWalkerThroughTheGround) {
    const BuiltWorld world(2, near_sighted);
    ThreadPool workers(1);
    ChunkStreamer chunks(std::make_shared<Slowed>(world.level), workers);
    Random random(Seed(7));
    int frames_waited = 0;
    double covered = 0;

    // It jumps in both senses: into the air, and across the map. Every third leap is to the depths.
    const std::vector<Site> sites = world.atlas.sites_in(world.round_start(3000));
    for (int leap = 0; leap < 9; ++leap) {
        const Level::Start arrival = world.atlas.arrival_at(sites.at(leap));
        const bool is_below = leap % 3 == 2;
        const glm::dvec3 landing =
            is_below ? world.atlas.tour(wide_at_height(sites.at(leap).centre, depths_floor_m), 0)()
                           .waypoints.at(0)
                     : arrival.feet;
        Walker walker(landing);
        glm::vec2 way = Heading::from_yaw(arrival.yaw).forward();
        for (int moving = 0; moving < 60;) {
            chunks.update(walker.eye());
            const bool has_ground = chunks.has_arrived(walker.feet(), 4);
            const glm::dvec3 before = walker.feet();
            walker.jump();
            walker.advance(chunks, way * 7.2F, 0.5);
            covered += glm::length(on_plan(walker.feet() - before));
            moving += has_ground ? 1 : 0;
            frames_waited += has_ground ? 0 : 1;
            std::this_thread::sleep_for(std::chrono::microseconds(has_ground ? 0 : 500));
            way = Heading::from_yaw(yaw_towards(way) + random.uniform(-30, 30)).forward();

            const std::optional<GroundHit> land = land_at(chunks.resident(), walker.feet());
            const bool is_in_shaft =
                land && land->is_hollow &&
                chunks.resident().at(ChunkCoord::containing(walker.feet()))->ground->shaft;
            if (is_below || is_in_shaft) {
                ASSERT_GE(walker.feet().y, depths_floor_m - 0.01);
            } else if (land && has_ground) {
                ASSERT_GE(walker.feet().y,
                          std::max(land->ground.height, land->sea_level - 1.2F) - 0.01);
            }
        }
        EXPECT_EQ(walker.falls(), 0);
    }
    EXPECT_GT(frames_waited, 100);
    EXPECT_GT(covered, 500);
}

TEST(SlowWorkers, TurningBackLeavesNoJobInTheWay) {
    const BuiltWorld world(2, near_sighted);
    ThreadPool workers(1);
    ChunkStreamer chunks(std::make_shared<Slowed>(world.level), workers);
    const glm::dvec3 start = world.level->start().feet;
    chunks.settle(start);
    chunks.update(start + glm::dvec3(chunk_size_m, 0, 0));
    chunks.update(start);
    EXPECT_TRUE(chunks.is_idle());
}

TEST(Autopilot, ComesBackEvenIfNoWaypointCanEverBeReached) {
    const auto pit = std::make_shared<FakeSource>([](ChunkCoord /*chunk*/) {
        Scene scene;
        scene.add_barrier(OrientedBox::from_bounds({{0, -1, 0}, {64, 0, 64}}));
        scene.add_barrier(OrientedBox::from_bounds({{11, 0, 0}, {12, 3, 64}}));
        return scene;
    });
    ThreadPool workers(1);
    ChunkStreamer chunks(pit, workers);
    Walker walker({10.5, 0, 30});
    chunks.wait_for(walker.feet());
    Playthrough progress;
    Autopilot autopilot(WaypointQueue([] { return Leg{"", {{15, 0, 30}}}; }), 0);
    EXPECT_LT(autopilot.advance(walker, progress, chunks, 10), 1);
}

TEST(SlowWorkers, ACoarseChunkOrAStandInIsNeverWalkedOn) {
    const BuiltWorld world(2, near_sighted);
    const glm::dvec3 start = world.level->start().feet;
    ThreadPool workers(2);
    ChunkStreamer earlier(world.level, workers);
    earlier.settle(start);
    EXPECT_TRUE(earlier.has_arrived(start, 1));
    EXPECT_FALSE(earlier.has_arrived(start + glm::dvec3(4 * chunk_size_m, 0, 0), 1));
    EXPECT_FALSE(earlier.has_arrived({start.x, depths_floor_m, start.z}, 1));

    ChunkStreamer later(std::make_shared<Slowed>(world.level), workers);
    later.update(start);
    EXPECT_EQ(later.loaded_m(), chunk_size_m);
    later.stand_in(earlier.resident());
    EXPECT_EQ(later.loaded_m(), 384);
    EXPECT_FALSE(later.has_arrived(start, 1));
    later.wait_for(start, 0);
    EXPECT_TRUE(later.has_arrived(start, 0));
}

}  // namespace
}  // namespace undercroft
