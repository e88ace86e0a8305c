#include <set>

#include "engine/collision/ground_hit.h"
#include "engine/collision/route.h"
#include "engine/collision/walk_grid.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/chunk_streamer.h"
#include "generators/level/inspection.h"
#include "generators/levels/world/stairway.h"
#include "generators/levels/world/world_layers.h"
#include "generators/levels/world/world_plan.h"
#include "tests/support/built_level.h"
#include "tests/support/built_world.h"

namespace undercroft {
namespace {

using Kind = Site::Kind;

void expect_same_chunks(const Chunks& a, const Chunks& b, const ChunkRange& range) {
    for (const ChunkCoord chunk : range.chunks()) {
        EXPECT_TRUE(*a.at(chunk) == *b.at(chunk)) << chunk.x << ", " << chunk.z;
    }
}

Chunks build_all(const EditedLevel& level, const std::vector<ChunkCoord>& order, int threads) {
    ThreadPool workers(threads);
    std::vector<std::future<std::shared_ptr<const Scene>>> jobs;
    jobs.reserve(order.size());
    for (const ChunkCoord chunk : order) {
        jobs.push_back(workers.submit([&, chunk] { return level.build_chunk(chunk); }));
    }
    Chunks chunks;
    for (std::size_t i = 0; i < order.size(); ++i) {
        chunks[order[i]] = jobs[i].get();
    }
    return chunks;
}

TEST(World, ARegionIsTheSameOnAnyThreadsAndInAnyOrder) {
    for (const Kind kind : {Kind::harbour, Kind::entrance}) {
        const ChunkRange range = BuiltWorld::chunks_round(BuiltWorld(2).nearest(kind), 2);
        std::vector<ChunkCoord> order = range.chunks();
        const BuiltWorld first(2);
        const Chunks in_order = build_all(*first.level, order, 1);

        Random(Seed(5)).shuffle(order);
        const BuiltWorld second(2);
        expect_same_chunks(in_order, build_all(*second.level, order, 4), range);
        EXPECT_TRUE(plan_of<WorldPlan>(*first.level, range) ==
                    plan_of<WorldPlan>(*second.level, range));
    }
}

TEST(World, ARegionIsTheSameWhetherItIsWalkedToOrJumpedTo) {
    const char* const near = R"({"view_distance": 384})";
    const glm::dvec3 goal = BuiltWorld(3).nearest(Kind::town).in_world({});
    ThreadPool workers(4);

    const BuiltWorld walked(3, near);
    ChunkStreamer walking(walked.level, workers);

    for (int left_m = 700; left_m >= 0; left_m -= 20) {
        walking.wait_for(goal - glm::dvec3(left_m, 0, left_m / 3), 1);
    }
    walking.settle(goal);

    const BuiltWorld jumped(3, near);
    ChunkStreamer jumping(jumped.level, workers);
    jumping.settle(goal);

    ASSERT_EQ(walking.resident().size(), jumping.resident().size());
    for (const auto& [chunk, scene] : jumping.resident()) {
        EXPECT_TRUE(*scene == *walking.resident().at(chunk)) << chunk.x << ", " << chunk.z;
    }
    const ChunkRange range = ChunkRange::around(ChunkCoord::containing(goal), 1);
    EXPECT_TRUE(plan_of<WorldPlan>(*walked.level, range) ==
                plan_of<WorldPlan>(*jumped.level, range));
}

TEST(World, AChunkIsTheSameOnceTheCachesHaveForgottenIt) {
    const BuiltWorld world(2);
    const Site town = world.nearest(Kind::town);
    const ChunkCoord chunk = ChunkCoord::containing(town.in_world({town.radius, 0}));
    const std::weak_ptr<const Road> road =
        world.atlas.roads_in(area_of(ChunkRange::around(chunk, 1))).at(0);
    const auto before = world.level->build_chunk(chunk);

    const WideRect elsewhere{{50'000, 0}, {70'000, 20'000}};
    EXPECT_GT(world.atlas.roads_in(elsewhere).size(), 300U);
    const std::vector<Site> sites = world.atlas.sites_in(elsewhere);
    for (const Site& site : std::span(sites).first(40)) {
        std::ignore = world.atlas.surface_near(site.centre);
    }
    EXPECT_TRUE(road.expired());
    EXPECT_TRUE(*world.level->build_chunk(chunk) == *before);
}

TEST(World, ASiteFromAnOldMapChangesNothing) {
    const BuiltWorld clean(2);
    const Site town = clean.nearest(Kind::town);
    Site stale = town;
    stale.centre.x += 32;
    stale.height += 5;

    const BuiltWorld asked(2);
    EXPECT_EQ(asked.atlas.arrival_at(stale).feet, clean.atlas.arrival_at(town).feet);
    EXPECT_TRUE(plan_of<WorldPlan>(*asked.level, BuiltWorld::chunks_round(town, 1)) ==
                plan_of<WorldPlan>(*clean.level, BuiltWorld::chunks_round(town, 1)));
}

TEST(World, ASiteOnABorderIsThereWholeAndOnce) {
    const BuiltWorld world(2);
    const WorldLayers layers({}, Seed(2).derive("world"), world.kit);
    for (const Kind kind : {Kind::town, Kind::harbour, Kind::maze, Kind::ruin}) {
        SCOPED_TRACE(Site::kind_names.at(static_cast<std::size_t>(kind)));
        const std::vector<Site> sites = world.atlas.sites_in(world.round_start(4000));
        const auto site = std::find_if(sites.begin(), sites.end(), [&](const Site& it) {
            return it.kind == kind && std::fmod(it.centre.x, chunk_size_m) == 0;
        });
        ASSERT_NE(site, sites.end());

        const ChunkRange range = BuiltWorld::chunks_round(*site, 2);
        std::multimap<std::uint64_t, glm::vec3> found;
        for (const ChunkCoord chunk : range.chunks()) {
            const auto scene = world.level->build_chunk(chunk, ChunkDetail::surface);
            for (const Instance& it : scene->instances) {
                found.emplace(it.id, chunk.corner() + glm::dvec3(it.position) - site->in_world({}));
            }
        }
        const auto built = layers.buildings_of(*site);
        EXPECT_GT(built->instances.size(), 50U);
        for (const Instance& it : built->instances) {
            ASSERT_EQ(found.count(it.id), 1U);
            EXPECT_LT(glm::distance(found.find(it.id)->second, it.position), 1e-4F);
        }
    }
}

TEST(World, ATreeOnABorderIsThereOnceAndTheWoodIsNoThinnerThere) {
    const BuiltWorld world(2, R"({"forest": 1, "mountains": 0, "site_density": 0})");
    std::set<std::uint64_t> ids;
    std::array<double, 2> on_border_and_in_middle{};
    for (const ChunkCoord chunk :
         ChunkRange::around(ChunkCoord::containing(world.level->start().feet), 6).chunks()) {
        for (const Instance& tree : with_role(*world.level->build_chunk(chunk, ChunkDetail::far),
                                              *world.kit, Role::tree)) {
            EXPECT_TRUE(ids.insert(tree.id).second);
            on_border_and_in_middle[0] += std::abs(tree.position.x - 32) > 29 ? 1 : 0;
            on_border_and_in_middle[1] += std::abs(tree.position.x - 32) < 3 ? 1 : 0;
        }
    }
    EXPECT_GT(on_border_and_in_middle[1], 300);
    EXPECT_NEAR(on_border_and_in_middle[0] / on_border_and_in_middle[1], 1, 0.15);
}

TEST(World, EachDetailIsAPartOfTheOneBefore) {
    const BuiltWorld world(2);
    for (const Kind kind : {Kind::town, Kind::entrance}) {
        const ChunkCoord chunk = BuiltWorld::chunks_round(world.nearest(kind), 0).first;
        std::shared_ptr<const Scene> finer = world.level->build_chunk(chunk);
        for (const ChunkDetail detail :
             {ChunkDetail::surface, ChunkDetail::middle, ChunkDetail::far}) {
            const auto coarser = world.level->build_chunk(chunk, detail);
            EXPECT_LT(coarser->instances.size(),
                      finer->instances.size() + (kind == Kind::town ? 1 : 0));
            EXPECT_TRUE(coarser->ground == finer->ground);
            for (const Instance& it : coarser->instances) {
                ASSERT_NE(std::find(finer->instances.begin(), finer->instances.end(), it),
                          finer->instances.end());
            }
            finer = coarser;
        }
        EXPECT_THAT(finer->colliders, IsEmpty());
        EXPECT_GT(finer->instances.size(), 20U);
    }
}

TEST(World, SitesKeepApartAndDensityMovesNone) {
    const WideRect area{glm::dvec2(-4000), glm::dvec2(4000)};
    const std::vector<Site> all = BuiltWorld(2, R"({"site_density": 1})").atlas.sites_in(area);
    for (const Site& site : all) {
        for (const Site& other : all) {
            ASSERT_TRUE(site.id == other.id ||
                        glm::distance(site.centre, other.centre) >= 2 * site_reach_m);
        }
    }

    const std::vector<Site> half = BuiltWorld(2, R"({"site_density": 0.5})").atlas.sites_in(area);
    EXPECT_NEAR(static_cast<double>(half.size()) / static_cast<double>(all.size()), 0.5, 0.12);
    for (const Site& site : half) {
        EXPECT_NE(std::find(all.begin(), all.end(), site), all.end());
    }
    EXPECT_THAT(BuiltWorld(2, R"({"site_density": 0})").atlas.sites_in(area), IsEmpty());
}

TEST(World, TheLandMeetsEachSiteAndNoTreeStandsInIt) {
    const BuiltWorld world(2, R"({"forest": 1})");
    for (const Kind kind : {Kind::town, Kind::maze, Kind::ruin, Kind::entrance}) {
        const Site site = world.nearest(kind);
        Chunks chunks;
        for (const ChunkCoord chunk : BuiltWorld::chunks_round(site, 2).chunks()) {
            chunks[chunk] = world.level->build_chunk(chunk, ChunkDetail::far);
        }
        for (const glm::vec2 way : foot_points) {
            EXPECT_NEAR(
                land_at(chunks, site.in_world(way * (site.radius - 3))).value().ground.height,
                site.height, 0.05);
        }

        const ChunkCoord origin = range_of(chunks).first;
        const Scene scene = gather(*world.level, BuiltWorld::chunks_round(site, 1), origin);
        const std::vector<Instance> floors = with_role(scene, *world.kit, Role::floor);
        for (const Instance& tree : with_role(scene, *world.kit, Role::tree)) {
            for (const Instance& floor :
                 world.kit->pieces[tree.piece].module ? std::span<const Instance>() : floors) {
                ASSERT_TRUE(floor.position.y < site.height - 1 ||
                            floor.place(world.kit->pieces[floor.piece].bounds)
                                    .distance_to(on_plan(tree.position)) > 2);
            }
        }
    }
}

TEST(World, TheSlidersDoWhatTheySay) {
    struct Totals {
        int dry = 0;
        int high = 0;
        float woods = 0;
    };
    const auto measure = [](const WorldParameters& parameters) {
        const Land land = WorldLayers(parameters, Seed(1), world_kit())
                              .landscape()
                              .sample_land({{}, {{0, 0}, {120, 120}}, 100});
        Totals totals;
        for (const GridPoint point : land.samples.area()) {
            totals.dry += land.heights[point] > land.sea_level ? 1 : 0;
            totals.high += land.heights[point] > 80 ? 1 : 0;
            totals.woods += land.samples[point].woods();
            EXPECT_GT(land.heights[point], world_underside_m);
        }
        return totals;
    };
    const Totals usual = measure({});
    EXPECT_LT(measure({.sea_level = 10}).dry, usual.dry * 0.8);
    EXPECT_GT(measure({.sea_level = -10}).dry, usual.dry * 1.1);
    EXPECT_LT(measure({.mountains = 0}).high, usual.high * 0.1);
    EXPECT_GT(measure({.mountains = 1}).high, usual.high * 1.5);
    EXPECT_LT(measure({.forest = 0}).woods, usual.woods * 0.3);
    EXPECT_GT(measure({.forest = 1}).woods, usual.woods * 1.5);
}

TEST(World, TheFirstViewIsFromDryLandAndOfATown) {
    for (int seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        const BuiltWorld world(seed);
        const Level::Start start = world.level->start();
        Chunks chunks;
        for (const ChunkCoord chunk :
             ChunkRange::around(ChunkCoord::containing(start.feet), 1).chunks()) {
            chunks[chunk] = world.level->build_chunk(chunk, ChunkDetail::surface);
        }
        EXPECT_LT(land_at(chunks, start.feet).value().water_depth(), 0);
        EXPECT_TRUE(WalkGrid(chunks).nearest(start.feet, 0.5F));

        const std::vector<Site> near = world.atlas.sites_in(world.round_start(220));
        EXPECT_TRUE(std::any_of(near.begin(), near.end(), [&](const Site& site) {
            return site.is_town() &&
                   glm::dot(glm::normalize(on_plan(site.in_world({}) - start.feet)),
                            Heading::from_yaw(start.yaw).forward()) > 0.9F;
        }));
    }
}

TEST(World, TheFirstViewIsFromDryLandEvenWithNoSitesAndAHighSea) {
    for (int seed = 1; seed <= 8; ++seed) {
        const BuiltWorld world(seed, seed % 2 == 0
                                         ? R"({"site_density": 0, "sea_level": 12, "mountains": 0})"
                                         : R"({"site_density": 0.02, "sea_level": 12})");
        EXPECT_GT(world.atlas.surface_near(wide_on_plan(world.level->start().feet)).y, world_sea_m)
            << seed;
    }
}

TEST(World, AMazeCanBeWalkedFromItsGateToItsChest) {
    const BuiltWorld world(2);
    const Site maze = world.nearest(Kind::maze);
    const Inspection subject =
        Inspection(*world.level, *world.kit, BuiltWorld::chunks_round(maze, 0));
    std::vector<glm::dvec3> chests;
    for (const auto& [chunk, scene] : subject.built.chunks) {
        for (const Instance& it : scene->instances) {
            if (world.kit->pieces[it.piece].has_tag(chest_tag) && it.position.y > underground_m) {
                chests.push_back(chunk.corner() + glm::dvec3(it.position));
            }
        }
    }
    ASSERT_EQ(chests.size(), 1U);

    // The floor is in front of the chest, and a wall behind it.
    WalkGrid walk_grid(subject.built.chunks);
    const auto nearness = [&](glm::dvec3 feet) {
        return -static_cast<float>(glm::distance(feet, chests[0]));
    };
    const auto route = find_route(
        walk_grid, walk_grid.nearest(maze.in_world(maze.facing() * maze.radius), 2).value(),
        {nearness, -1.1F, {}, 2 * maze.radius});
    EXPECT_GE(nearness(route.back()), -1.1F);
    EXPECT_GT(route.size(), 8U);
}

TEST(World, TheDepthsStayConnectedRoundEveryStair) {
    int entrances = 0;
    for (int seed = 1; seed <= 3; ++seed) {
        const WorldLayers layers({}, Seed(seed), world_kit());
        for (const Site& site : layers.sites().around({}, 3000)) {
            if (site.kind == Kind::entrance) {
                const StairFoot stair = Stairway(site).foot();
                const IndoorPlan layout = layers.plan_below({stair.chunk, stair.chunk});
                const Grid<int> steps = steps_from(layout, {0, stair.flight.head}).front();
                for (const GridPoint cell : layout.area()) {
                    ASSERT_EQ(layout.is_open(0, cell), steps[cell] >= 0) << site.name;
                }
                EXPECT_EQ(ways_out(layout, {0, stair.flight.head}), 1);
                ++entrances;
            }
        }
    }
    EXPECT_GT(entrances, 20);
}

}  // namespace
}  // namespace undercroft
