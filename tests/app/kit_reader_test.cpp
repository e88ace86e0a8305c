#include <fmt/core.h>

#include "app/studio/workspace/workspace.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

/// With a timeout of 0, every kit is too slow to wait for.
class WithASlowKit : public InTheStudio {
protected:
    WithASlowKit() {
        for (int i = 0; i < 200; ++i) {
            folder.write(fmt::format("pack/crate_{}.obj", i),
                         boxes_obj({{{0, 0, 0}, {1, 1 + static_cast<float>(i) / 200, 1}}}));
        }
        studio.document.kit_reader().timeout = std::chrono::milliseconds(0);
    }

    void wait_for_kit() {
        ASSERT_TRUE(studio.document.kit_reader().status());
        while (studio.document.kit_reader().status()) {
            frame();
        }
        settle();
    }

    std::string pack = (folder.path() / "pack").string();
    Workspace workspace{studio, {}, {}};
};

TEST_F(WithASlowKit, ARecipeOpensOnceItsKitIsReadAndIsOneStep) {
    workspace.open(folder.write("mine.json", R"({"generator": "maze", "seed": 3, "kit": "pack"})"));
    EXPECT_EQ(studio.draft().recipe.generator, "room");
    wait_for_kit();
    EXPECT_EQ(studio.shown().recipe.kit, pack);
    EXPECT_EQ(workspace.file(), folder.path() / "mine.json");

    studio.document.undo();
    settle();
    EXPECT_EQ(studio.shown().recipe.kit, "dungeon");
    EXPECT_FALSE(studio.document.history().can_undo());
    studio.document.redo();
    wait_for_kit();
    EXPECT_EQ(studio.shown().recipe.kit, pack);
    EXPECT_FALSE(studio.document.history().can_redo());
}

TEST_F(WithASlowKit, StoppingLeavesTheLastKit) {
    workspace.open(pack);
    studio.document.kit_reader().stop();
    wait_for_kit();
    EXPECT_EQ(studio.draft().recipe.kit, "dungeon");
    EXPECT_THAT(studio.messages().showing().back().text, HasSubstr("was stopped"));
}

}  // namespace
}  // namespace undercroft
