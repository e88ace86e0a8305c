#include "app/studio/studio.h"

#include <thread>

#include "tests/support/support.h"

namespace undercroft {
namespace {

class InTheStudio : public testing::Test {
protected:
    Blueprint first() {
        Notices notices;
        return prepare_blueprint({.generator = "room", .seed = "1"}, {}, {}, kits, notices);
    }

    void frame(const Steering& steering = {}, double seconds = 0) {
        studio.update(steering, seconds, 1.5F);
    }

    void settle() {
        do {
            std::this_thread::yield();
            frame();
        } while (studio.is_building());
    }

    double shown(const char* key) { return studio.live().recipe.parameters[key].number(); }
    const Camera& camera() { return studio.rig().camera(); }

    TemporaryFolder folder;
    KitLibrary kits{source_folder() / "assets"};
    Studio studio{first(), kits, 2};
};

TEST_F(InTheStudio, TheOldLevelStaysUntilTheNewAndTheLastValueWins) {
    const auto kit = studio.live().kit;
    for (int width = 200; width >= 30; --width) {
        studio.set_parameter("width", width);
    }
    EXPECT_EQ(shown("width"), 20);

    std::vector<double> seen{20};
    while (studio.is_building()) {
        frame();
        if (shown("width") != seen.back()) {
            seen.push_back(shown("width"));
        }
    }
    EXPECT_THAT(seen, ElementsAre(20, 200, 30));
    EXPECT_EQ(studio.live().kit, kit);
}

TEST_F(InTheStudio, WithLiveOffChangesWaitForRegenerate) {
    studio.set_live(false);
    studio.set_parameter("depth", 33);
    settle();
    EXPECT_EQ(shown("depth"), 12);
    EXPECT_TRUE(studio.is_behind());

    studio.regenerate();
    settle();
    EXPECT_EQ(shown("depth"), 33);
}

TEST_F(InTheStudio, BadInputLeavesTheLastGoodLevel) {
    const Recipe good = studio.live().recipe;
    const std::vector<std::function<void()>> mistakes{
        [&] { studio.set_parameter("width", "nan"); },
        [&] { studio.set_generator("castle"); },
        [&] { studio.open(folder.path() / "absent.json"); },
        [&] { studio.open(folder.write("broken.json", "{\"generator\": ")); },
        [&] {
            studio.open(
                folder.write("kit.json", R"({"pieces": [{"role": "wall", "files": "gone.obj"}]})"));
        },
        [&] {
            studio.open(folder.write(
                "late.json",
                R"({"generator": "depths", "seed": 1, "parameters": {"prop_rules": {"piece": "sofa"}}})"));
        },
        [&] { studio.save(folder.path() / "absent/level.json"); },
    };
    for (const auto& mistake : mistakes) {
        mistake();
        settle();
        EXPECT_EQ(studio.messages().take_unreported().size(), 1U);
        EXPECT_TRUE(studio.messages().showing().back().is_error);
        EXPECT_TRUE(studio.live().recipe.same_level(good));
        EXPECT_FALSE(studio.is_behind());
    }
}

TEST_F(InTheStudio, ASavedRecipeRestoresTheLevelAndTheView) {
    studio.set_generator("depths");
    studio.set_seed("under the hill");
    settle();
    studio.set_view(View::eye);
    frame({.move = {0, 0, 1}, .turn = {12, -7}}, 0.4);
    studio.set_look("pillars", false);
    const Camera there = camera();
    studio.save(folder.path() / "level.json");

    studio.set_generator("room");
    studio.set_look("pillars", true);
    studio.set_view(View::top);
    settle();
    studio.open(folder.path() / "level.json");
    settle();

    EXPECT_EQ(studio.title(), "Undercroft - depths under the hill");
    EXPECT_FALSE(studio.live().recipe.look.pillars);
    EXPECT_EQ(camera().view, View::eye);
    EXPECT_LT(glm::distance(camera().position, there.position), 1e-6);
    EXPECT_EQ(camera().forward(), there.forward());
    EXPECT_EQ(studio.live().chunks.resident().size(), 9U);
}

TEST_F(InTheStudio, SavingNeverReplacesAFileOfAnotherKind) {
    studio.save(folder.write("shot.png", "picture"));
    EXPECT_EQ(folder.read("shot.png"), "picture");
    EXPECT_THAT(folder.read("shot.json"), HasSubstr("undercroft-recipe"));
}

TEST_F(InTheStudio, EachGeneratorKeepsItsSettings) {
    studio.set_parameter("width", 31);
    studio.set_generator("depths");
    studio.set_generator("room");
    settle();
    EXPECT_EQ(shown("width"), 31);
}

TEST_F(InTheStudio, TheOrbitKeepsTheLevelFramedUntilItIsZoomed) {
    frame();
    const float close = camera().distance;
    studio.set_parameter("width", 100);
    settle();
    EXPECT_GT(camera().distance, 2 * close);

    frame({.wheel = 1});
    const Camera zoomed = camera();
    studio.set_parameter("width", 20);
    settle();
    EXPECT_EQ(camera(), zoomed);
}

TEST_F(InTheStudio, FlyingFollowsTheKeysShiftAndWheel) {
    studio.set_view(View::fly);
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
    studio.set_view(View::eye);
    studio.set_parameter("depth", 6);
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
