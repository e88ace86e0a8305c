// A change to one of these hashes changes the level that a saved recipe gives.

#include <fmt/core.h>
#include <hwy/targets.h>

#include <map>

#include "engine/core/json.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/read_file.h"
#include "generators/levels/registry.h"
#include "generators/levels/world/atlas.h"
#include "generators/levels/world/world_plan.h"
#include "generators/recipe/blueprint.h"
#include "generators/recipe/recipe_format.h"
#include "tests/support/built_level.h"

namespace undercroft {
namespace {

Scene gather_on(ThreadPool& workers, const EditedLevel& level, const ChunkRange& range) {
    std::map<ChunkCoord, std::future<std::shared_ptr<const Scene>>> jobs;
    for (const ChunkCoord chunk : range.chunks()) {
        jobs[chunk] = workers.submit([&level, chunk] { return level.build_chunk(chunk); });
    }
    return gather(FakeSource([&](ChunkCoord chunk) { return *jobs.at(chunk).get(); }), range,
                  range.first);
}

/// Covers the plan, the pieces, the colliders and the start, near the origin and far from it. Tints
/// and lights are left out, since art and lighting may improve.
std::string hash_of(const Recipe& recipe, const std::shared_ptr<const Kit>& kit, int threads = 1) {
    ThreadPool workers(threads);
    Seed hash;
    const auto absorb = [&](glm::vec3 vector) {
        hash = hash.absorb(vector.x).absorb(vector.y).absorb(vector.z);
    };
    const auto level = recipe.generate(kit);
    absorb(level->start().feet);

    std::vector<ChunkCoord> centres{{}, {-15'625'000, 15'625'000}};
    if (const Atlas* const atlas = level->as<Atlas>()) {
        // One site of each kind too, with a stretch of its roads.
        std::map<Site::Kind, ChunkCoord> by_kind;
        for (const Site& site : atlas->sites_in(WideRect{glm::dvec2(-3000), glm::dvec2(3000)})) {
            hash = hash.derive(site.name);
            by_kind[site.kind] = ChunkCoord::containing(site.in_world({}));
        }
        EXPECT_EQ(by_kind.size(), Site::kind_names.size());
        for (const auto& [kind, chunk] : by_kind) {
            centres.push_back(chunk);
        }
    }
    for (const ChunkCoord centre : centres) {
        const ChunkRange range = level->extent().value_or(ChunkRange::around(centre, 1));
        const Scene scene = gather_on(workers, *level, range);
        const std::unique_ptr<const Plan> plan = level->plan(range);
        const IndoorPlan layout =
            plan->part<IndoorPlan>() != nullptr ? *plan->part<IndoorPlan>() : IndoorPlan();
        for (const Grid<Cell>& floor : layout.floors) {
            for (const Cell cell : floor.values()) {
                hash = hash.derive(static_cast<char>(cell));
            }
        }
        if (const auto* const land = plan->part<LandPlan>()) {
            for (const float height : land->heights.values()) {
                hash = hash.absorb(height);
            }
        }
        const auto* const world = plan->part<WorldPlan>();
        for (const Road& road : world != nullptr ? world->roads : std::vector<Road>()) {
            for (const Road::Point& point : road.points) {
                absorb(point.position);
            }
        }
        for (const Link& link : layout.links) {
            hash = hash.derive(link.from, link.to);
        }
        for (const Marker& marker : layout.markers) {
            absorb(marker.place.middle());
        }
        for (const Room& room : layout.rooms) {
            hash = hash.derive(room.theme);
        }

        for (const Instance& instance : scene.instances) {
            hash = hash.derive(static_cast<std::int64_t>(instance.id))
                       .derive(kit->pieces[instance.piece].name)
                       .absorb(instance.yaw);
            absorb(instance.position);
            absorb(instance.scale);
            if (instance.bend) {
                absorb(instance.place({1, 0, 1}));
                absorb(instance.place({1, 0, -1}));
            }
        }
        for (const Actor& door : actors_of(scene, is_door)) {
            hash = hash.derive(door.name).derive(is_secret_door(door) ? 1 : 0);
        }
        for (const Actor& key : actors_of(scene, is_key)) {
            hash = hash.derive(key.name);
        }
        for (const OrientedBox& collider : scene.colliders) {
            absorb(collider.bounds().min);
            absorb(collider.bounds().max);
        }
    }
    return fmt::format("{:016x}", hash.bits());
}

class GoldenHash : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Registry, GoldenHash, testing::ValuesIn(generator_names()),
                         [](const auto& test) { return test.param; });

TEST_P(GoldenHash, HoldsOnOneThreadAndOnFour) {
    const std::map<std::string, std::string> golden{
        {"room", "1e3734cf769c99d2"},   {"dungeon", "c49af86e2e5aa902"},
        {"maze", "60f107157ef9d38c"},   {"terrain", "c6c4ee59dca34a75"},
        {"town", "92c034acc65beb5b"},   {"city", "9840f195937520b0"},
        {"depths", "f6ce92928fe099a6"}, {"world", "7b46f8186dc32658"},
    };
    const auto kit = own_kit(GetParam());
    const auto hash = [&](const char* seed, int threads) {
        return hash_of(make_recipe(GetParam(), seed, "{}", *kit), kit, threads);
    };
    EXPECT_EQ(hash("42", 1), golden.at(GetParam()));
    EXPECT_EQ(hash("42", 4), golden.at(GetParam()));
    EXPECT_NE(hash("43", 4), golden.at(GetParam()));
}

TEST(GoldenHashes, AreTheSameWithEverySimdInstructionSetAndWithNone) {
    const Recipe land = make_recipe("terrain", "42", R"({"size": 130})", *nature_kit());
    const Recipe world = make_recipe("world", "42", "{}", *world_kit());
    const std::string usual = hash_of(land, nature_kit()) + hash_of(world, world_kit());
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(hash_of(land, nature_kit()) + hash_of(world, world_kit()), usual)
            << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(GoldenHashes, HoldFarFromTheDefaults) {
    const auto hash = [](const char* generator, const char* parameters,
                         const std::shared_ptr<const Kit>& kit = built_in_kit()) {
        return hash_of(make_recipe(generator, "42", parameters, *kit), kit);
    };
    EXPECT_EQ(
        hash(
            "dungeon",
            R"({"floors": 3, "locks": 6, "secrets": 3, "corridor_width": 2, "winding": 0.9, "loops": 1})"),
        "ad9d2e376d6b6a97");
    EXPECT_EQ(hash("dungeon", R"({"themes": false, "prop_density": 2})"), "19cd9d4e90d6ed63");
    EXPECT_EQ(hash("dungeon", R"({"floors": 2})", small_module_kit()), "e374785156dbc1b1");
    EXPECT_EQ(hash("maze", R"({"braid": 0.5, "straightness": 0.5})"), "a7d8f302f1757c34");
    EXPECT_EQ(hash("depths", R"({"room_size": 9, "halls": 1, "district_size": 12, "loops": 1})"),
              "9dcf9b77a29eb457");
    EXPECT_EQ(hash("terrain", R"({"size": 100, "island": false, "noise": "simplex", "warp": 2})",
                   nature_kit()),
              "4959efe9dda8734e");
    EXPECT_EQ(hash("terrain", R"({"size": 90, "tree_spacing": 2, "moisture": 1})", nature_kit()),
              "e3436aeaeea96261");
    EXPECT_EQ(
        hash(
            "town",
            R"({"rings": 12, "relax_toward": "neighbours", "cell_scale": [0.8, 1.3], "arches": 1})",
            town_kit()),
        "c18ada18b4a7cf6d");
    EXPECT_EQ(
        hash(
            "world",
            R"({"sea_level": 3, "mountains": 0.8, "forest": 0.7, "rivers": 0.9, "temperature": 25, "site_density": 1})",
            world_kit()),
        "7eb3752011dfdd8b");
}

// tests/fixtures/stored_files_test.py needs the program. This is for builds that have none.
TEST(GoldenHashes, HoldForStoredEditsAndAnImportedKit) {
    const std::filesystem::path folder = source_folder() / "tests/fixtures/v1";
    KitLibrary kits(source_folder() / "assets");
    for (const auto& [name, golden] :
         std::map<std::string, std::string>{{"dungeon-links.json", "3874b198c57fef9d"},
                                            {"dungeon-pinned.json", "53a11466f60f1026"},
                                            {"dungeon-rooms.json", "57842b7620646d71"},
                                            {"kit-folder.json", "4184c12dad4eebc3"},
                                            {"kit-manifest.json", "27292f8167a45aa8"},
                                            {"room.json", "c6b8224a7807e378"},
                                            {"town.json", "d7037e6a98218444"}}) {
        const Value json = parse_json(read_file(folder / name, 1), name);
        Notices notices;
        const Blueprint stored =
            prepare_blueprint(read_recipe(Setting(json, name)), folder, {}, kits, notices);
        EXPECT_EQ(hash_of(stored.recipe, stored.kit), golden) << name;
    }
}

}  // namespace
}  // namespace undercroft
