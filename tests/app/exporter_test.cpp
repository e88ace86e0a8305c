#include "app/studio/exporter.h"

#include "app/export/headless.h"
#include "app/viewer/recipe_file.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class ExportingFromTheStudio : public InTheStudio {
protected:
    Notices finish() {
        while (exporter.status()) {
            std::this_thread::yield();
            exporter.update();
        }
        return studio.messages().take_unreported();
    }

    Exporter exporter{studio, kits};
};

TEST_F(ExportingFromTheStudio, AFileTakesTheFormatsExtensionAndReplacesNothing) {
    folder.write("hall.glb", "old");
    exporter.start(folder.path() / "hall.json");
    EXPECT_THAT(finish(), ElementsAre(HasSubstr("hall-2.glb")));
    EXPECT_EQ(folder.read("hall.glb"), "old");
    EXPECT_THAT(folder.read("hall-2.glb"), testing::StartsWith("glTF"));

    folder.write("my_hall.mtl", "old");
    exporter.options.format = ExportFormat::obj;
    exporter.start(folder.path() / "my hall");
    finish();
    EXPECT_EQ(folder.read("my_hall.mtl"), "old");
}

TEST_F(ExportingFromTheStudio, ATabletopsNameDoesNotHoldTheSeedUnlessItShowsSecrets) {
    exporter.options = {.format = ExportFormat::tabletop, .square_pixels = 4};
    exporter.start(folder.path());
    exporter.options.shows_secrets = true;
    exporter.start(folder.path());
    finish();
    EXPECT_THAT(folder.names(), testing::UnorderedElementsAre("room-for-players.dd2vtt",
                                                              "undercroft-room-1.dd2vtt"));
    EXPECT_THAT(folder.read("room-for-players.dd2vtt"), HasSubstr(R"("image": "iVBOR)"));
}

TEST_F(ExportingFromTheStudio, StoppingOrQuittingLeavesNoFile) {
    exporter.options = {.format = ExportFormat::tabletop, .square_pixels = 400};
    exporter.start(folder.path());
    exporter.cancel();
    EXPECT_THAT(finish(), ElementsAre(HasSubstr("stopped")));
    {
        Exporter another(studio, kits);
        another.options = exporter.options;
        another.start(folder.path());
    }
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(ExportingFromTheStudio, AnEditedLevelIsChecked) {
    for (const std::uint64_t id : {1, 2}) {
        studio.live.add_edit(
            ObjectEdit{.kind = ObjectEdit::Kind::place, .id = id, .piece = "barrel"});
    }
    exporter.start(folder.path());
    EXPECT_THAT(finish(), ElementsAre(HasSubstr("Saved"), HasSubstr("fails 'undercroft check'")));
}

TEST_F(ExportingFromTheStudio, AScreenshotWithEditsIsAPersonsWorkWhichNoOutputReplaces) {
    std::vector<std::filesystem::path> files;
    const auto take = [&] {
        exporter.start_screenshot({{16, 9}, Quality::low}, folder.path(),
                                  [&](const auto& file, const Recipe&) { files.push_back(file); });
    };
    take();
    studio.live.add_edit(ObjectEdit{.kind = ObjectEdit::Kind::place, .id = 1, .piece = "barrel"});
    take();
    finish();

    ASSERT_EQ(files.size(), 2);
    EXPECT_THAT(open_level_file(files[0]).recipe.value().edits, IsEmpty());
    using Contents = OutputFiles::Contents;
    const std::filesystem::path kept =
        folder.write("kept.png", folder.read(files[1].filename().string()));
    const Destination itself{.target = kept, .level_file = kept, .is_level_unchanged = true};
    EXPECT_EQ(refusal_of([&] { OutputFiles({files[0]}, Contents::screenshot); }), "no error");
    EXPECT_THAT(refusal_of([&] { OutputFiles({kept}, Contents::screenshot); }),
                HasSubstr("only copy"));
    EXPECT_THAT(refusal_of([&] { OutputFiles(itself, Contents::recipe).commit(); }),
                HasSubstr("only copy"));
    EXPECT_TRUE(OutputFiles(itself, Contents::screenshot).takes_over_work());
}

TEST_F(ExportingFromTheStudio, APartOfAFiniteLevelLiesWithinIt) {
    studio.document.set_generator("terrain");
    settle();
    const ChunkRange whole = exporter.region();
    exporter.is_part = true;
    EXPECT_EQ(exporter.region().width(), 3);
    exporter.region_chunks = 32;
    EXPECT_EQ(exporter.region(), whole);
}

TEST(Tests, DrawInSoftware) {
    EXPECT_TRUE(Headless().driver.is_software);
}

TEST_F(ExportingFromTheStudio, AFailureIsAMessage) {
    exporter.options.format = ExportFormat::raw_heights;
    exporter.start(folder.path());
    EXPECT_THAT(finish(), ElementsAre(HasSubstr("has no land")));
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(ExportingFromTheStudio, AnEndlessLevelGivesTheChunksRoundTheCamera) {
    studio.document.set_generator("depths");
    settle();
    EXPECT_EQ(exporter.region(), ChunkRange::around(ChunkCoord::containing(camera().focus()), 1));
}

}  // namespace
}  // namespace undercroft
