#include "app/studio/studio.h"

#include <fmt/core.h>

#include <thread>

#include "app/studio/tools/block_tool.h"
#include "engine/collision/ground_hit.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

TEST_F(InTheStudio, TheTimelinePlaysToItsEndAndScrubbingStopsIt) {
    const auto position = [&] { return studio.shown().recipe.look.timeline; };
    studio.live.toggle_playing();
    EXPECT_EQ(position(), 0);
    frame({}, 1);
    EXPECT_GT(position(), 0);

    studio.live.scrub_to(0.5F);
    frame({}, 1);
    EXPECT_EQ(position(), 0.5F);

    studio.live.toggle_playing();
    frame({}, 60);
    EXPECT_EQ(position(), 1);
    EXPECT_FALSE(studio.live.is_playing());

    studio.live.toggle_playing();
    studio.travel.set_view(View::eye);
    EXPECT_EQ(position(), 1);
}

TEST_F(InTheStudio, TheTimelineStaysWithItsOwnGenerator) {
    ASSERT_TRUE(studio.document.open({.generator = "dungeon", .seed = "2"}, {}));
    settle();
    studio.live.toggle_playing();
    frame({}, 0.5);
    const float position = studio.draft().recipe.look.timeline;
    studio.document.set_generator("maze");
    settle();
    frame({}, 0.5);
    EXPECT_EQ(studio.shown().recipe.look.timeline, 1);

    studio.live.scrub_to(0.7F);
    studio.document.undo();
    settle();
    EXPECT_EQ(studio.shown().recipe.look.timeline, position);
}

TEST_F(InTheStudio, TerrainHasAKitOfItsOwnAndAPresetReplacesItsSettings) {
    studio.document.set_generator("terrain");
    studio.document.set_parameter("moisture", 0.9);
    studio.document.use_preset("terrain", "classic");
    settle();
    EXPECT_EQ(studio.shown().recipe.kit, "nature");
    EXPECT_EQ(on_screen("size"), 64);
    EXPECT_EQ(on_screen("moisture"), 0.5);
    EXPECT_EQ(studio.shown().level->maps().size(), 3);

    studio.document.set_generator("room");
    settle();
    EXPECT_TRUE(studio.shown().recipe.parameters == first().recipe.parameters);
    EXPECT_EQ(studio.shown().recipe.kit, "dungeon");
}

TEST_F(InTheStudio, TheWalkerStaysInPlaceAndOnTheLandAsItRisesAndFalls) {
    studio.document.use_preset("terrain", "classic");
    studio.document.set_parameter("sea_level", -100);
    settle();
    studio.travel.set_view(View::eye);
    frame({}, 0.1);
    const glm::dvec3 before = camera().position;

    for (const double height : {4, 1, 3}) {
        studio.document.set_parameter("height", height);
        settle();
        frame({}, 0.1);
        const auto land = land_at(studio.shown().chunks.resident(), camera().position);
        EXPECT_NEAR(camera().position.y, land.value().ground.height + eye_height_m, 0.05);
        EXPECT_LT(glm::length(on_plan(camera().position - before)), 3);
    }
}

TEST_F(InTheStudio, TheTimelinesLandNeverBuriesTheCamera) {
    studio.document.set_generator("terrain");
    studio.document.set_parameter("size", 100);
    settle();
    studio.travel.set_view(View::eye);
    for (int step = 0; step < 20; ++step) {
        studio.live.scrub_to(static_cast<float>(step) / 20);
        const glm::dvec3 eye =
            studio.shown().frame_from(camera(), Quality::low, {16, 9}).camera.position;
        EXPECT_GT(eye.y, land_at(studio.shown().visible_chunks(), eye).value().ground.height + 1);
    }
}

TEST_F(InTheStudio, EditsOutliveARebuildThatWasUnderWayAndAVisitToAnotherGenerator) {
    BlockTool blocks(studio);
    const auto build_at = [&](glm::vec2 place) {
        blocks.point(camera().ray_through(place));
        blocks.add();
    };
    studio.document.set_generator("town");
    settle();
    studio.document.set_parameter("relax", 40);
    build_at({0, 0});
    const std::vector<Edit> edits = studio.shown().recipe.edits;
    ASSERT_EQ(edits.size(), 1);
    settle();
    EXPECT_TRUE(on_screen("relax") == 40 && studio.shown().recipe.edits == edits);

    studio.document.set_generator("maze");
    build_at({0, 0});
    settle();
    EXPECT_TRUE(studio.shown().recipe.edits.empty());

    studio.document.set_generator("town");
    settle();
    EXPECT_TRUE(studio.shown().recipe.edits == edits);
    studio.live.set_edits({});
    EXPECT_TRUE(studio.shown().recipe.edits.empty());
    frame();
    build_at({0.3F, 0.3F});
    studio.document.undo();
    studio.document.undo();
    EXPECT_TRUE(studio.shown().recipe.edits == edits && !studio.live.is_behind());
}

TEST_F(InTheStudio, TheWalkerStaysWhenFurnitureChangesAndStartsAgainInANewPlan) {
    studio.document.set_generator("dungeon");
    settle();
    studio.travel.set_view(View::eye);
    frame({.move = {0, 0, 1}}, 0.4);
    const glm::dvec3 walked_to = camera().position;
    EXPECT_GT(glm::distance(walked_to, studio.shown().level->start().feet), 2);

    studio.document.set_parameter("prop_density", 0);
    settle();
    EXPECT_LT(glm::distance(camera().position, walked_to), 1e-3);

    studio.document.set_seed("2");
    settle();
    EXPECT_EQ(camera().position,
              studio.shown().level->start().feet + glm::dvec3(0, eye_height_m, 0));
}

TEST_F(InTheStudio, TheOldLevelStaysUntilTheNewAndTheLastValueWins) {
    const auto kit = studio.shown().kit;
    for (int width = 200; width >= 30; --width) {
        studio.document.set_parameter("width", width);
    }
    EXPECT_EQ(on_screen("width"), 20);

    std::vector<double> seen{20};
    while (studio.live.is_building()) {
        frame();
        if (on_screen("width") != seen.back()) {
            seen.push_back(on_screen("width"));
        }
    }
    EXPECT_THAT(seen, ElementsAre(20, 200, 30));
    EXPECT_EQ(studio.shown().kit, kit);
}

TEST_F(InTheStudio, ALevelThatIsStoppedLeavesTheLastOne) {
    const Value size = Value::record({{"size", 33}});
    ASSERT_TRUE(
        studio.document.open({.generator = "terrain", .seed = "2", .parameters = size}, {}));
    settle();
    studio.document.set_parameter("size", 2049);
    studio.document.set_parameter("size", 2000);
    EXPECT_TRUE(studio.live.building_status());
    studio.live.stop_building();
    settle();
    EXPECT_EQ(on_screen("size"), 33);
    EXPECT_FALSE(studio.live.is_behind());
}

TEST_F(InTheStudio, WithLiveOffChangesWaitForRegenerate) {
    studio.live.set_live(false);
    studio.document.set_parameter("depth", 33);
    settle();
    EXPECT_EQ(on_screen("depth"), 12);
    EXPECT_TRUE(studio.live.is_behind());

    studio.live.regenerate();
    settle();
    EXPECT_EQ(on_screen("depth"), 33);
}

TEST_F(InTheStudio, BadInputLeavesTheLastGoodLevel) {
    const Recipe good = studio.shown().recipe;
    const std::vector<std::function<void()>> mistakes{
        [&] { studio.document.set_parameter("width", "nan"); },
        [&] { studio.document.set_generator("castle"); },
        [&] { studio.document.open(folder.path() / "absent.json"); },
        [&] { studio.document.open(folder.write("broken.json", "{\"generator\": ")); },
        [&] {
            studio.document.open(
                folder.write("kit.json", R"({"pieces": [{"role": "wall", "files": "gone.obj"}]})"));
        },
        [&] {
            studio.document.open(folder.write(
                "late.json",
                R"({"generator": "depths", "seed": 1, "parameters": {"prop_rules": {"piece": "sofa"}}})"));
        },
        [&] { studio.live.save(folder.path() / "absent/level.json"); },
    };
    for (const auto& mistake : mistakes) {
        mistake();
        settle();
        EXPECT_EQ(studio.messages().take_unreported().size(), 1U);
        EXPECT_TRUE(studio.messages().showing().back().is_error);
        EXPECT_TRUE(studio.shown().recipe.same_level(good));
        EXPECT_FALSE(studio.live.is_behind());
    }
}

TEST_F(InTheStudio, ASavedRecipeRestoresTheLevelAndTheView) {
    studio.document.set_generator("depths");
    studio.document.set_seed("under the hill");
    settle();
    studio.travel.set_view(View::eye);
    frame({.move = {0, 0, 1}, .turn = {12, -7}}, 0.4);
    studio.document.set_look("pillars", false);
    const Camera there = camera();
    studio.live.save(folder.path() / "level.json");

    studio.document.set_generator("room");
    studio.document.set_look("pillars", true);
    studio.travel.set_view(View::top);
    settle();
    studio.document.open(folder.path() / "level.json");
    settle();

    EXPECT_EQ(studio.title(), "Undercroft - depths under the hill");
    EXPECT_FALSE(studio.shown().recipe.look.pillars);
    EXPECT_EQ(camera().view, View::eye);
    EXPECT_LT(glm::distance(camera().position, there.position), 1e-6);
    EXPECT_EQ(camera().forward(), there.forward());
    EXPECT_EQ(studio.shown().chunks.resident().size(), 9U);
}

TEST_F(InTheStudio, SavingNeverReplacesAFileOfAnotherKind) {
    studio.live.save(folder.write("shot.png", "picture"));
    EXPECT_EQ(folder.read("shot.png"), "picture");
    EXPECT_THAT(folder.read("shot.json"), HasSubstr("undercroft-recipe"));

    for (const std::string other :
         {R"({"pieces": []})", R"({"format": "undercroft-layout"})", "{"}) {
        studio.live.save(folder.write("other.json", other));
        EXPECT_EQ(folder.read("other.json"), other);
    }

    studio.live.save(folder.write("level.json", R"({"generator": "depths"})"));
    EXPECT_THAT(folder.read("level.json"), HasSubstr("\"room\""));
}

TEST_F(InTheStudio, OpeningAKitAgainTakesUpItsNewModelsAndRules) {
    folder.write("tile.obj", boxes_obj({{{0, -1, 0}, {4, 0, 4}}}));
    for (const int length : {4, 2}) {
        folder.write("wall.obj", boxes_obj({{{0, 0, 0}, {length, 4, 1}}}));
        studio.document.open(folder.write(
            "kit.json", fmt::format(R"({{"pieces": [{{"role": "wall", "files": "wall.obj"}},
            {{"role": "floor", "files": "tile.obj"}}, {{"name": "a", "role": "prop", "files": "tile.obj"}}],
            "without": ["doorway", "pillar", "ceiling", "torch"], "prop_rules": {{"piece": "a", "max": {}}}}})",
                                    length)));
        settle();
        EXPECT_EQ(studio.shown().kit->pieces[0].bounds.size().x, length);
        EXPECT_EQ(studio.shown().recipe.parameters["prop_rules"].items().at(0)["max"].number(),
                  length);
    }
    EXPECT_THAT(studio.messages().take_unreported(), IsEmpty());
}

TEST_F(InTheStudio, AFileThatFailsLeavesNothingOfItsLook) {
    studio.document.set_parameter("width", 200);
    studio.document.open(folder.write(
        "bad.json",
        R"({"generator": "room", "look": {"walls": false}, "parameters": {"prop_rules": {"piece": "sofa"}}})"));
    settle();
    EXPECT_EQ(on_screen("width"), 200);
    EXPECT_TRUE(studio.shown().recipe.look.walls);
}

TEST_F(InTheStudio, FlyingBeginsInTheChunkThatWasBeingOrbited) {
    studio.document.set_generator("depths");
    settle();
    for (const View view : {View::orbit, View::top, View::iso}) {
        studio.travel.set_view(view);
        studio.travel.set_view(View::fly);
        EXPECT_EQ(ChunkCoord::containing(camera().position), ChunkCoord{});
    }
}

TEST_F(InTheStudio, EachGeneratorKeepsItsSettings) {
    studio.document.set_parameter("width", 31);
    studio.document.set_generator("depths");
    studio.document.set_generator("room");
    settle();
    EXPECT_EQ(on_screen("width"), 31);
}

TEST_F(InTheStudio, TheOrbitKeepsTheLevelFramedUntilItIsZoomed) {
    frame();
    const float close = camera().distance;
    studio.document.set_parameter("width", 100);
    settle();
    EXPECT_GT(camera().distance, 2 * close);

    frame({.wheel = 1});
    const Camera zoomed = camera();
    studio.document.set_parameter("width", 20);
    settle();
    EXPECT_EQ(camera(), zoomed);
}

TEST_F(InTheStudio, AFramedLevelKeepsOutOfTheMinimapsCorner) {
    constexpr float covered = 0.25F;
    const auto count_hidden = [&] {
        frame();
        int count = 0;
        for (const auto& [chunk, scene] : studio.shown().chunks.resident()) {
            for (const OrientedBox& box : scene->colliders) {
                const glm::vec2 seen =
                    camera().project(chunk.corner() + glm::dvec3(at_height(box.centre, 0))).value();
                count += seen.x > 1.5F - 2 * covered && seen.y < 2 * covered - 1 ? 1 : 0;
            }
        }
        return count;
    };
    const Value size = Value::record({{"width", 31}, {"depth", 21}});
    ASSERT_TRUE(studio.document.open({.generator = "maze", .seed = "2", .parameters = size}, {}));
    settle();
    studio.travel.set_view(View::top);
    EXPECT_GT(count_hidden(), 0);
    studio.live.rig().set_covered_corner(covered);
    EXPECT_EQ(count_hidden(), 0);
}

TEST_F(InTheStudio, FlyingFollowsTheKeysShiftAndWheel) {
    studio.travel.set_view(View::fly);
    const auto flown = [&](const Steering& steering) {
        const glm::dvec3 before = camera().position;
        frame(steering, 1);
        return glm::vec3(camera().position - before);
    };
    EXPECT_LT(glm::distance(flown({.move = {0, 0, 1}}), camera().forward() * 10.0F), 1e-4);
    EXPECT_LT(glm::distance(flown({.move = {1, 0, 0}, .fast = true}), camera().right() * 40.0F),
              1e-4);
    EXPECT_NEAR(flown({.move = {0, 1, 0}, .wheel = 1}).y, 11.5, 1e-4);
}

TEST_F(InTheStudio, TheWalkerStaysInsideARoomThatShrinksAndCannotLeaveByItsDoors) {
    studio.travel.set_view(View::eye);
    studio.document.set_parameter("depth", 6);
    settle();
    EXPECT_LT(std::abs(camera().position.z), 3);

    for (const float way : {-1.0F, 1.0F}) {
        frame({.move = {0, 0, way}, .fast = true, .jump = true}, 5);
        EXPECT_NEAR(std::abs(camera().position.z), 2.8, 0.2);
        EXPECT_NEAR(camera().position.y, eye_height_m, 1e-3);
    }
}

}  // namespace
}  // namespace undercroft
