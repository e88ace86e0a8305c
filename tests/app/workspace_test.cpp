#include "app/studio/workspace/workspace.h"

#include "app/commands/sharing.h"
#include "app/studio/workspace/folder_listing.h"
#include "app/viewer/recipe_file.h"
#include "generators/kit/manifest/manifest_edits.h"
#include "generators/kit/users_kit.h"
#include "generators/levels/registry.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class AtTheDesk : public InTheStudio {
protected:
    /// As after a restart, whether the last one quit or was killed.
    Workspace& start() {
        workspace.reset();
        return workspace.emplace(studio, folder.path() / "config", folder.path() / "state");
    }

    void step() {
        settle();
        do {
            workspace->update(1);
        } while (workspace->is_busy());
    }

    void place_a_barrel() {
        ASSERT_TRUE(studio.live.add_edit(ObjectEdit{.kind = ObjectEdit::Kind::place,
                                                    .id = studio.draft().recipe.edits.size(),
                                                    .piece = "barrel"}));
        step();
    }

    std::optional<Workspace> workspace;
};

TEST_F(AtTheDesk, WorkIsOfferedBackAfterACrashWithWhatOtherGeneratorsHeld) {
    start();
    place_a_barrel();
    studio.document.set_generator("maze");
    studio.document.set_seed("77");
    settle();
    step();
    const Snapshot lost = studio.document.snapshot();

    Studio fresh(first(), kits, 2);
    workspace.reset();
    Workspace again(fresh, {}, folder.path() / "state");
    ASSERT_TRUE(again.offer());
    again.take_offer();
    EXPECT_TRUE(fresh.document.snapshot().is_like(lost) &&
                fresh.document.snapshot().recipe.camera == lost.recipe.camera);
    fresh.document.set_generator("room");
    EXPECT_EQ(fresh.draft().recipe.edits.size(), 1);
}

TEST_F(AtTheDesk, AWindowThatIsOpenOrThatQuitLeavesNothingToOffer) {
    start();
    place_a_barrel();
    EXPECT_TRUE(start().offer());
    workspace->put_offer_off();
    EXPECT_TRUE(start().offer());
    workspace->take_offer();
    EXPECT_FALSE(Workspace(studio, {}, folder.path() / "state").offer());

    workspace->quit();
    workspace->answer(Workspace::Answer::discard);
    EXPECT_TRUE(workspace->has_quit());
    EXPECT_FALSE(start().offer());
}

TEST_F(AtTheDesk, QuittingAndOpeningAskOnlyAboutWhatIsNotSaved) {
    const std::filesystem::path other = folder.write("other.json", R"({"generator": "maze"})");
    start().save_as(folder.path() / "mine");
    place_a_barrel();
    EXPECT_TRUE(workspace->has_unsaved_work());

    workspace->quit();
    workspace->answer(Workspace::Answer::cancel);
    workspace->open(other);
    EXPECT_TRUE(workspace->is_asking() && !workspace->has_quit() &&
                studio.draft().recipe.generator == "room");
    workspace->answer(Workspace::Answer::save);
    step();
    EXPECT_THAT(folder.read("mine.json"), HasSubstr("place_object"));
    EXPECT_EQ(workspace->file(), other);

    studio.travel.set_view(View::top);
    workspace->quit();
    EXPECT_TRUE(workspace->has_quit());
}

TEST_F(AtTheDesk, APresetAsksOnlyAboutTheLevelThatItReplaces) {
    start();
    place_a_barrel();
    studio.document.set_generator("maze");
    step();
    workspace->use_preset("terrain", "classic");
    EXPECT_FALSE(workspace->is_asking());
    workspace->use_preset("room", find_generator("room").presets.at(0).name);
    EXPECT_TRUE(workspace->is_asking());
}

TEST_F(AtTheDesk, SaveNeverWritesOneLevelToAnothersFile) {
    const std::string text = R"({"generator": "room", "seed": 5})";
    const std::string too_large =
        R"({"generator": "dungeon", "parameters": {"width": 1024, "depth": 1024, "floors": 3}})";
    start().save_as(folder.path() / "first");
    workspace->open(folder.write("second.json", text));
    workspace->save();
    step();
    studio.document.undo();
    step();
    EXPECT_EQ(workspace->file(), folder.path() / "first.json");
    workspace->save();
    EXPECT_EQ(folder.read("second.json"), text);

    studio.document.set_generator("dungeon");
    step();
    workspace->open(folder.write("third.json", too_large));
    step();
    workspace->save_as(workspace->file().empty() ? folder.path() / "fourth" : workspace->file());
    EXPECT_EQ(folder.read("third.json"), too_large);
}

TEST_F(AtTheDesk, EachGeneratorKeepsItsSeedAndItsLookAndBookmarksOutliveAReroll) {
    start();
    const Snapshot room = studio.document.snapshot();
    studio.document.set_generator("world");
    studio.document.set_look("time_of_day", 1);
    step();
    studio.travel.add_bookmark("home");
    studio.document.set_seed("8");
    step();
    studio.document.set_generator("room");
    step();
    EXPECT_TRUE(studio.document.snapshot().is_like(room));
    EXPECT_EQ(workspace->unsaved_elsewhere().at(1).bookmarks.at(0).name, "home");
}

TEST_F(AtTheDesk, AKitStaysWithItsLevelAndItsCorrectionsAreSavedFromAnother) {
    const std::string pack =
        folder.write("pack/wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, 1}}})).parent_path().string();
    start().open(pack);
    step();
    UsersKit& kit = *kits.users_kit(pack);
    kits.revise(kit, with_key(kit.manifest.document, 0, "weight", 7), "dungeon");
    workspace->use_preset("terrain", "classic");
    step();
    studio.document.set_generator("room");
    EXPECT_EQ(studio.draft().recipe.kit, pack);

    workspace->use_preset("terrain", "classic");
    step();
    workspace->quit();
    ASSERT_TRUE(workspace->is_asking());
    workspace->answer(Workspace::Answer::save);
    EXPECT_THAT(folder.read("pack/kit.json"), HasSubstr(R"("weight": 7)"));
}

TEST_F(AtTheDesk, ALevelThatIsNotShowingIsSavedToItsOwnFileWithItsComments) {
    start().open(folder.write("hall.json", "// My hall\n{\"generator\": \"room\", \"seed\": 5}"));
    step();
    studio.document.set_generator("dungeon");
    step();
    workspace->save_as(folder.path() / "crypt.json");
    studio.document.set_parameter("rooms", 7);
    step();
    studio.document.set_generator("room");
    step();
    place_a_barrel();
    studio.document.set_generator("maze");
    step();
    workspace->save_as(folder.path() / "maze.json");

    workspace->quit();
    workspace->answer(Workspace::Answer::save);
    EXPECT_THAT(folder.read("hall.json"),
                AllOf(HasSubstr("// My hall"), HasSubstr("place_object")));
    EXPECT_THAT(folder.read("crypt.json"), HasSubstr(R"("rooms": 7)"));
}

TEST_F(AtTheDesk, AnotherGeneratorsSlidersAreWorkToSaveAndAMereVisitIsNot) {
    start();
    studio.document.set_generator("maze");
    step();
    EXPECT_FALSE(workspace->has_unsaved_work());
    studio.document.set_parameter("width", 9);
    studio.document.set_generator("dungeon");
    step();
    EXPECT_TRUE(workspace->is_draft_saved());
    EXPECT_EQ(workspace->unsaved_elsewhere().at(0).generator, "maze");
}

TEST_F(AtTheDesk, AFileThatSomethingElseHasChangedIsNotSavedOver) {
    start().save_as(folder.path() / "mine.json");
    const std::string theirs = R"({"generator": "room", "seed": 99})";
    folder.write("mine.json", theirs);
    place_a_barrel();
    workspace->save();
    EXPECT_EQ(folder.read("mine.json"), theirs);
    EXPECT_THAT(folder.read("mine-2.json"), HasSubstr("place_object"));
    EXPECT_EQ(workspace->file(), folder.path() / "mine-2.json");
}

TEST_F(AtTheDesk, OpeningAnotherLevelAsksAboutAFilesChangedSliders) {
    start().save_as(folder.path() / "mine.json");
    studio.document.set_parameter("width", 13.5);
    step();
    workspace->open(folder.write("other.json", R"({"generator": "room"})"));
    EXPECT_TRUE(workspace->is_asking());
}

TEST_F(AtTheDesk, ARecipeOrAScreenshotOpensWithTheCorrectionsThatItsKitHad) {
    const std::string pack =
        folder.write("pack/wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, 1}}})).parent_path().string();
    const auto weight_in = [&](const Recipe& recipe) {
        KitLibrary fresh(source_folder() / "assets", kit_registry_folder());
        Notices notices;
        return prepare_blueprint(recipe, {}, {}, fresh, notices).kit->pieces.at(0).weight;
    };
    start().open(pack);
    step();
    UsersKit& kit = *kits.users_kit(pack);
    kits.revise(kit, with_key(kit.manifest.document, 0, "weight", 7), "dungeon");
    studio.document.refresh_kit();
    step();

    EXPECT_EQ(weight_in(studio.document.shareable(studio.shown().recipe)), 7);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "pack/kit.json"));
    workspace->save_as(folder.path() / "mine.json");
    step();
    EXPECT_EQ(weight_in(open_level_file(folder.path() / "mine.json").recipe.value()), 7);
    EXPECT_FALSE(workspace->has_unsaved_work());
}

TEST_F(AtTheDesk, AnAutosaveWithCorrectionsOutlivesAModelAndSavingItKeepsThatModelsRule) {
    const std::filesystem::path crate =
        folder.write("pack/crate.obj", boxes_obj({{{0, 0, 0}, {1, 1, 1}}}));
    const std::string pack =
        folder.write("pack/wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, 1}}})).parent_path().string();
    start().open(pack);
    step();
    studio.document.set_parameter("prop_rules",
                                  Value::list({Value::record({{"piece", "crate"}, {"min", 9}})}));
    UsersKit& kit = *kits.users_kit(pack);
    kits.revise(kit, with_key(kit.manifest.document, 0, "weight", 7), "dungeon");
    studio.document.refresh_kit();
    step();
    workspace.reset();
    std::filesystem::remove(crate);

    KitLibrary other_kits(source_folder() / "assets");
    Studio fresh(first(), other_kits, 2);
    Workspace again(fresh, {}, folder.path() / "state");
    again.take_offer();
    for (int round = 0; round < 2; ++round) {
        while (fresh.live.is_building()) {
            fresh.update({}, 0, 1);
        }
        again.save_as(folder.path() / "mine.json");
        EXPECT_THAT(folder.read("mine.json"), HasSubstr(R"("min": 9)"));
    }
    EXPECT_THAT(folder.read("pack/kit.json"), HasSubstr(R"("weight": 7)"));
}

TEST_F(AtTheDesk, AnAutosaveThatCannotBeReadIsLeftAndHidesNoOther) {
    start();
    place_a_barrel();
    workspace.reset();
    const std::string newer = R"({"format": "undercroft-autosave", "version": 2})";
    std::filesystem::last_write_time(
        folder.write("state/autosave/9/work.json", newer),
        std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_TRUE(start().offer());
    workspace->discard_offer();
    EXPECT_EQ(folder.read("state/autosave/9/work.json"), newer);
}

TEST_F(AtTheDesk, ASaveThatFailsDoesNotQuit) {
    std::filesystem::create_directory(folder.path() / "gone");
    start().save_as(folder.path() / "gone/mine.json");
    place_a_barrel();
    std::filesystem::remove_all(folder.path() / "gone");
    workspace->quit();
    workspace->answer(Workspace::Answer::save);
    EXPECT_FALSE(workspace->has_quit());
    EXPECT_TRUE(studio.messages().showing().back().is_error);
}

TEST_F(AtTheDesk, SettingsAndRecentFilesLastAndABrokenFileIsLeftAlone) {
    EXPECT_TRUE(start().is_first_run());
    workspace->set_preference("field_of_view", 90);
    workspace->save_as(folder.path() / "a");
    workspace->save_as(folder.path() / "b");
    step();

    EXPECT_FALSE(start().is_first_run());
    EXPECT_THAT(workspace->preferences().recent_files,
                ElementsAre(folder.path() / "b.json", folder.path() / "a.json"));
    studio.travel.set_view(View::eye);
    EXPECT_EQ(studio.document.snapshot().recipe.camera.value().field_of_view, 90);

    const std::string broken = R"({"settings": {"ui_scale": 30}})";
    folder.write("config/settings.json", broken);
    start().set_preference("minimap", false);
    step();
    EXPECT_THAT(studio.messages().showing().back().text,
                AllOf(HasSubstr("settings.json"), HasSubstr("ui_scale")));
    EXPECT_EQ(folder.read("config/settings.json"), broken);
}

TEST_F(AtTheDesk, ACommandOrARecipeIsPastedAsItComesFromAChat) {
    start();
    studio.document.set_seed("-it's \"$HOME\"");
    studio.document.set_parameter("width", 12.5);
    studio.document.set_look("palette", "obsidian");
    place_a_barrel();
    const Snapshot work = studio.document.snapshot();
    const std::string line = workspace->command_line();
    EXPECT_THAT(line, testing::Not(HasSubstr("depth")));

    for (const std::string& text : {line, "$ " + line + "\r\n", "```sh\n" + line + "\n```",
                                    "`" + line + "`", recipe_text(work.recipe)}) {
        EXPECT_TRUE(work.is_like({recipe_in_text(text, kits)})) << text;
    }
    EXPECT_THAT(refusal_of([&] { recipe_in_text(line.substr(0, line.find("barrel")), kits); }),
                HasSubstr("cut short"));
    EXPECT_THAT(refusal_of([&] { recipe_in_text("hello", kits); }), HasSubstr("not a recipe"));
}

TEST_F(AtTheDesk, AFolderIsListedWithItsFoldersFirstAndOnlyTheFilesThatSuit) {
    for (const char* const name : {"b.json", "A.PNG", "c.txt", ".hidden.json", "z/inner.json"}) {
        folder.write(name, "");
    }
    std::vector<std::string> names;
    for (const FolderListing::Entry& entry :
         FolderListing(folder.path(), {".json", ".png"}).entries) {
        names.push_back(entry.name);
    }
    EXPECT_THAT(names, ElementsAre("z", "A.PNG", "b.json"));
    EXPECT_THAT(FolderListing(folder.path() / "absent", {}).error, HasSubstr("absent"));
    EXPECT_EQ(typed_path(" 'a b' "), "a b");
}

}  // namespace
}  // namespace undercroft
