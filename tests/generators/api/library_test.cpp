#include <cstdlib>
#include <locale>

#include "engine/core/json.h"
#include "generators/api/undercroft.h"
#include "tests/support/built_world.h"
#include "tests/support/support.h"

namespace {

namespace uc = undercroft::v1;
using testing::HasSubstr;
using undercroft::Value;

template <typename Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const uc::Error& error) {
        return error.what();
    }
    return "no error";
}

TEST(Library, GivesTheInstancesThatTheLayoutHasForEveryGenerator) {
    for (const std::string& generator : uc::generator_names()) {
        SCOPED_TRACE(generator);
        const auto level = uc::Level::generate(generator, "old mill");
        const uc::ChunkCoord at{
            static_cast<std::int64_t>(std::floor(level.start().feet.x / uc::chunk_size_m)),
            static_cast<std::int64_t>(std::floor(level.start().feet.z / uc::chunk_size_m))};
        const uc::Chunk chunk = uc::Level::from_recipe(level.recipe()).chunk(at);
        const Value layout = undercroft::parse_json(level.layout({at, at}), "layout");
        ASSERT_EQ(chunk.instances.size(), layout["instances"].items().size());
        ASSERT_FALSE(chunk.instances.empty());
        EXPECT_EQ(chunk.lights.size(), layout["lights"].items().size());

        const Value* listed = layout["instances"].items().data();
        for (const uc::Instance& it : chunk.instances) {
            const Value& other = *listed++;
            ASSERT_EQ(it.id, std::stoull(other["id"].text(), nullptr, 16));
            ASSERT_EQ(level.pieces()[it.piece].name,
                      layout["pieces"].items()[it.piece]["name"].text());
            ASSERT_NEAR(
                chunk.corner.z + it.position.z,
                layout["origin"].items()[2].number() + other["position"].items()[2].number(), 1e-3);
            ASSERT_EQ(it.opens + it.key, other["opens"].text() + other["key"].text());
            ASSERT_EQ(it.corners.has_value(), !other["corners"].items().empty());
            if (it.corners) {
                ASSERT_NEAR(it.corners->back().z, other["corners"].items()[3].items()[1].number(),
                            1e-4);
            }
        }
    }
}

TEST(Library, GivesMeshesCollidersAndTheWayDownFromTheLand) {
    const auto world = uc::Level::generate("world", "2");
    std::set<std::string> by_night;
    for (std::size_t piece = 0; piece < world.pieces().size(); ++piece) {
        const uc::Mesh mesh = world.mesh(piece);
        for (const uc::Mesh::Part& part : mesh.parts) {
            ASSERT_THAT(part.indices, testing::Each(testing::Lt(mesh.vertices.size())));
            if (part.glows_only_by_night) {
                by_night.insert(part.material);
            }
        }
    }
    EXPECT_TRUE(world.mesh(0).parts.at(0).texture);
    EXPECT_EQ(world.mesh(0).parts.at(0).texture, world.mesh(0).parts.at(0).texture);
    EXPECT_EQ(by_night, (std::set<std::string>{"night_lantern", "night_window"}));
    EXPECT_THAT(error_of([&] { return world.mesh(99'999); }), HasSubstr("no piece"));

    const undercroft::Site entrance =
        undercroft::BuiltWorld(2).nearest(undercroft::Site::Kind::entrance);
    const auto middle = undercroft::ChunkCoord::containing(entrance.in_world({}));
    const uc::Chunk chunk = world.chunk({middle.x, middle.z});
    EXPECT_NEAR(chunk.ground.value().hole.value().max.y, entrance.height, 0.5);
    EXPECT_LT(chunk.ground.value().underside.value(), 0);
    EXPECT_TRUE(
        std::any_of(chunk.colliders.begin(), chunk.colliders.end(),
                    [](const uc::Collider& it) { return std::abs(it.top[0].y - it.top[2].y) > 1; }))
        << "stairs are ramps";
}

TEST(Library, TakesParametersAsTheyAreTyped) {
    const auto land = uc::Level::generate("Terrain", "1", {{"size", "40"}, {"Island", "no"}});
    EXPECT_EQ(land.extent().value().last.x, 1);
    const uc::Ground ground = land.chunk({1, 0}).ground.value();
    EXPECT_EQ(ground.columns, 8);
    EXPECT_EQ(ground.heights.size(), 8 * 33);
    EXPECT_TRUE(land.chunk({9, 9}).instances.empty());
    EXPECT_THAT(uc::Level::generate("maze", "1", {{"width", "10"}}).notices(),
                testing::ElementsAre(HasSubstr("rounded up")));
    EXPECT_FALSE(uc::Level::generate("depths", "1").extent());
}

TEST(Library, GivesTheSameLevelInAProgramThatUsesADecimalComma) {
    const auto layout = [] {
        return uc::Level::generate("room", "1", {{"width", "12.5"}}).layout({{-1, -1}, {0, 0}});
    };
    const std::string usual = layout();

    const undercroft::TemporaryFolder folder;
    ASSERT_EQ(
        std::system(
            ("localedef -i de_DE -f UTF-8 '" + (folder.path() / "de_DE.UTF-8'").string()).c_str()),
        0);
    setenv("LOCPATH", folder.path().c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    EXPECT_EQ(std::to_string(0.5), "0,500000");
    EXPECT_TRUE(layout() == usual);
    std::locale::global(before);
    unsetenv("LOCPATH");
}

TEST(Library, RefusesBadInputWithItsOwnError) {
    EXPECT_THAT(error_of([] { uc::Level::generate("dungon", "1"); }), HasSubstr("dungeon"));
    EXPECT_THAT(error_of([] {
                    uc::Level::generate("maze", "1", {{"widht", "9"}});
                }),
                HasSubstr("width"));
    EXPECT_THAT(error_of([] { uc::Level::generate("maze", ""); }), HasSubstr("seed"));
    EXPECT_THAT(error_of([] { uc::Level::generate("maze", "1", {}, "absent"); }),
                HasSubstr("absent"));
    EXPECT_THAT(error_of([] { uc::Level::from_recipe(R"({"generator": "maze", "version": 2})"); }),
                HasSubstr("version"));

    EXPECT_THAT(error_of([] { uc::Level::generate("maze", "1", {}, {}, {.assets = "nowhere"}); }),
                HasSubstr("nowhere"));

    const auto endless = uc::Level::generate("depths", "1");
    EXPECT_THAT(error_of([&] {
                    return endless.chunk({0, INT64_MIN});
                }),
                HasSubstr("from the origin"));
    EXPECT_THAT(error_of([&] { return endless.layout({{0, 0}, {99, 99}}); }), HasSubstr("1024"));
    EXPECT_THAT(error_of([&] { return endless.layout({{1, 1}, {0, 0}}); }), HasSubstr("none"));
}

}  // namespace
