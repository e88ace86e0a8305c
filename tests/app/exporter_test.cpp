#include "app/studio/exporter.h"

#include "app/commands/headless.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class ExportingFromTheStudio : public InTheStudio {
protected:
    Notices finish(const WithRenderer& with_renderer = {}) {
        while (exporter.status()) {
            std::this_thread::yield();
            exporter.update(with_renderer);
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

TEST_F(ExportingFromTheStudio, ATabletopsPictureIsDrawnOnTheThreadThatHasOpenGl) {
    Headless gl;
    exporter.options = {.format = ExportFormat::tabletop, .square_pixels = 4};
    exporter.start(folder.path() / "hall");
    finish([&](const auto& job) { job(gl.renderer); });
    EXPECT_THAT(folder.read("hall.dd2vtt"), HasSubstr(R"("image": "iVBOR)"));
}

/// A tabletop waits for its picture, so it cannot be done before it is stopped.
TEST_F(ExportingFromTheStudio, StoppingOrQuittingLeavesNoFile) {
    Headless gl;
    exporter.options = {.format = ExportFormat::tabletop, .square_pixels = 4};
    exporter.start(folder.path());
    exporter.cancel();
    EXPECT_THAT(finish([&](const auto& job) { job(gl.renderer); }),
                ElementsAre(HasSubstr("stopped")));
    {
        Exporter another(studio, kits);
        another.options = exporter.options;
        another.start(folder.path());
    }
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(ExportingFromTheStudio, AFailureIsAMessage) {
    exporter.options.format = ExportFormat::raw_heights;
    exporter.start(folder.path());
    EXPECT_THAT(finish(), ElementsAre(HasSubstr("has no land")));
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(ExportingFromTheStudio, AnEndlessLevelGivesTheChunksRoundTheCamera) {
    studio.set_generator("depths");
    settle();
    EXPECT_EQ(exporter.region(), ChunkRange::around(ChunkCoord::containing(camera().focus()), 1));
}

}  // namespace
}  // namespace undercroft
