#include "app/studio/desk/desk.h"

#include "app/commands/sharing.h"
#include "app/level/recipe_file.h"
#include "app/studio/desk/folder_listing.h"
#include "engine/scene/loading/manifest_edits.h"
#include "generators/registry.h"
#include "library/users_kit.h"
#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class AtTheDesk : public InTheStudio {
protected:
    /// As after a restart, whether the last one quit or was killed.
    Desk& start() {
        desk.reset();
        return desk.emplace(studio, folder.path() / "config", folder.path() / "state");
    }

    void step() {
        settle();
        do {
            desk->update(1);
        } while (desk->is_busy());
    }

    void place_a_barrel() {
        ASSERT_TRUE(studio.add_edit(ObjectEdit{
            .kind = ObjectEdit::Kind::place, .id = studio.edits().size(), .piece = "barrel"}));
        step();
    }

    std::optional<Desk> desk;
};

TEST_F(AtTheDesk, WorkIsOfferedBackAfterACrashWithWhatOtherGeneratorsHeld) {
    start();
    place_a_barrel();
    studio.set_generator("maze");
    studio.set_seed("77");
    settle();
    step();
    const Work lost = studio.work();

    Studio fresh(first(), kits, 2);
    desk.reset();
    Desk again(fresh, {}, folder.path() / "state");
    ASSERT_TRUE(again.offer());
    again.take_offer();
    EXPECT_TRUE(fresh.work().is_like(lost) && fresh.work().recipe.camera == lost.recipe.camera);
    fresh.set_generator("room");
    EXPECT_EQ(fresh.edits().size(), 1);
}

TEST_F(AtTheDesk, AWindowThatIsOpenOrThatQuitLeavesNothingToOffer) {
    start();
    place_a_barrel();
    EXPECT_TRUE(start().offer());
    desk->put_offer_off();
    EXPECT_TRUE(start().offer());
    desk->take_offer();
    EXPECT_FALSE(Desk(studio, {}, folder.path() / "state").offer());

    desk->quit();
    desk->answer(Desk::Answer::discard);
    EXPECT_TRUE(desk->has_quit());
    EXPECT_FALSE(start().offer());
}

TEST_F(AtTheDesk, QuittingAndOpeningAskOnlyAboutWhatIsNotSaved) {
    const std::filesystem::path other = folder.write("other.json", R"({"generator": "maze"})");
    start().save_as(folder.path() / "mine");
    place_a_barrel();
    EXPECT_TRUE(desk->has_unsaved_work());

    desk->quit();
    desk->answer(Desk::Answer::cancel);
    desk->open(other);
    EXPECT_TRUE(desk->is_asking() && !desk->has_quit() &&
                studio.draft().recipe.generator == "room");
    desk->answer(Desk::Answer::save);
    step();
    EXPECT_THAT(folder.read("mine.json"), HasSubstr("place_object"));
    EXPECT_EQ(desk->file(), other);

    studio.set_view(View::top);
    desk->quit();
    EXPECT_TRUE(desk->has_quit());
}

TEST_F(AtTheDesk, APresetAsksOnlyAboutTheLevelThatItReplaces) {
    start();
    place_a_barrel();
    studio.set_generator("maze");
    step();
    desk->use_preset("terrain", "classic");
    EXPECT_FALSE(desk->is_asking());
    desk->use_preset("room", find_generator("room").presets.at(0).name);
    EXPECT_TRUE(desk->is_asking());
}

TEST_F(AtTheDesk, SaveNeverWritesOneLevelToAnothersFile) {
    const std::string text = R"({"generator": "room", "seed": 5})";
    const std::string too_large =
        R"({"generator": "dungeon", "parameters": {"width": 1024, "depth": 1024, "floors": 3}})";
    start().save_as(folder.path() / "first");
    desk->open(folder.write("second.json", text));
    desk->save();
    step();
    studio.undo();
    step();
    EXPECT_EQ(desk->file(), folder.path() / "first.json");
    desk->save();
    EXPECT_EQ(folder.read("second.json"), text);

    studio.set_generator("dungeon");
    step();
    desk->open(folder.write("third.json", too_large));
    step();
    desk->save_as(desk->file().empty() ? folder.path() / "fourth" : desk->file());
    EXPECT_EQ(folder.read("third.json"), too_large);
}

TEST_F(AtTheDesk, EachGeneratorKeepsItsSeedAndItsLookAndBookmarksOutliveAReroll) {
    start();
    const Work room = studio.work();
    studio.set_generator("world");
    studio.set_look("time_of_day", 1);
    step();
    studio.add_bookmark("home");
    studio.set_seed("8");
    step();
    studio.set_generator("room");
    step();
    EXPECT_TRUE(studio.work().is_like(room));
    EXPECT_EQ(desk->unsaved_elsewhere().at(1).bookmarks.at(0).name, "home");
}

TEST_F(AtTheDesk, AKitStaysWithItsLevelAndItsCorrectionsAreSavedFromAnother) {
    const std::string pack =
        folder.write("pack/wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, 1}}})).parent_path().string();
    start().open(pack);
    step();
    UsersKit& kit = *kits.users_kit(pack);
    kits.revise(kit, with_key(kit.manifest.document, 0, "weight", 7), "dungeon");
    desk->use_preset("terrain", "classic");
    step();
    studio.set_generator("room");
    EXPECT_EQ(studio.draft().recipe.kit, pack);

    desk->use_preset("terrain", "classic");
    step();
    desk->quit();
    ASSERT_TRUE(desk->is_asking());
    desk->answer(Desk::Answer::save);
    EXPECT_THAT(folder.read("pack/kit.json"), HasSubstr(R"("weight": 7)"));
}

TEST_F(AtTheDesk, ALevelThatIsNotShowingIsSavedToItsOwnFileWithItsComments) {
    start().open(folder.write("hall.json", "// My hall\n{\"generator\": \"room\", \"seed\": 5}"));
    step();
    studio.set_generator("dungeon");
    step();
    desk->save_as(folder.path() / "crypt.json");
    studio.set_parameter("rooms", 7);
    step();
    studio.set_generator("room");
    step();
    place_a_barrel();
    studio.set_generator("maze");
    step();
    desk->save_as(folder.path() / "maze.json");

    desk->quit();
    desk->answer(Desk::Answer::save);
    EXPECT_THAT(folder.read("hall.json"),
                AllOf(HasSubstr("// My hall"), HasSubstr("place_object")));
    EXPECT_THAT(folder.read("crypt.json"), HasSubstr(R"("rooms": 7)"));
}

TEST_F(AtTheDesk, AnotherGeneratorsSlidersAreWorkToSaveAndAMereVisitIsNot) {
    start();
    studio.set_generator("maze");
    step();
    EXPECT_FALSE(desk->has_unsaved_work());
    studio.set_parameter("width", 9);
    studio.set_generator("dungeon");
    step();
    EXPECT_TRUE(desk->is_draft_saved());
    EXPECT_EQ(desk->unsaved_elsewhere().at(0).generator, "maze");
}

TEST_F(AtTheDesk, AFileThatSomethingElseHasChangedIsNotSavedOver) {
    start().save_as(folder.path() / "mine.json");
    const std::string theirs = R"({"generator": "room", "seed": 99})";
    folder.write("mine.json", theirs);
    place_a_barrel();
    desk->save();
    EXPECT_EQ(folder.read("mine.json"), theirs);
    EXPECT_THAT(folder.read("mine-2.json"), HasSubstr("place_object"));
    EXPECT_EQ(desk->file(), folder.path() / "mine-2.json");
}

TEST_F(AtTheDesk, OpeningAnotherLevelAsksAboutAFilesChangedSliders) {
    start().save_as(folder.path() / "mine.json");
    studio.set_parameter("width", 13.5);
    step();
    desk->open(folder.write("other.json", R"({"generator": "room"})"));
    EXPECT_TRUE(desk->is_asking());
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
    studio.refresh_kit();
    step();

    EXPECT_EQ(weight_in(studio.shareable(studio.shown().recipe)), 7);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "pack/kit.json"));
    desk->save_as(folder.path() / "mine.json");
    step();
    EXPECT_EQ(weight_in(open_level_file(folder.path() / "mine.json").recipe.value()), 7);
    EXPECT_FALSE(desk->has_unsaved_work());
}

TEST_F(AtTheDesk, AnAutosaveWithCorrectionsOutlivesAModelAndSavingItKeepsThatModelsRule) {
    const std::filesystem::path crate =
        folder.write("pack/crate.obj", boxes_obj({{{0, 0, 0}, {1, 1, 1}}}));
    const std::string pack =
        folder.write("pack/wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, 1}}})).parent_path().string();
    start().open(pack);
    step();
    studio.set_parameter("prop_rules",
                         Value::list({Value::record({{"piece", "crate"}, {"min", 9}})}));
    UsersKit& kit = *kits.users_kit(pack);
    kits.revise(kit, with_key(kit.manifest.document, 0, "weight", 7), "dungeon");
    studio.refresh_kit();
    step();
    desk.reset();
    std::filesystem::remove(crate);

    KitLibrary other_kits(source_folder() / "assets");
    Studio fresh(first(), other_kits, 2);
    Desk again(fresh, {}, folder.path() / "state");
    again.take_offer();
    for (int round = 0; round < 2; ++round) {
        while (fresh.is_building()) {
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
    desk.reset();
    const std::string newer = R"({"format": "undercroft-autosave", "version": 2})";
    std::filesystem::last_write_time(
        folder.write("state/autosave/9/work.json", newer),
        std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_TRUE(start().offer());
    desk->discard_offer();
    EXPECT_EQ(folder.read("state/autosave/9/work.json"), newer);
}

TEST_F(AtTheDesk, ASaveThatFailsDoesNotQuit) {
    std::filesystem::create_directory(folder.path() / "gone");
    start().save_as(folder.path() / "gone/mine.json");
    place_a_barrel();
    std::filesystem::remove_all(folder.path() / "gone");
    desk->quit();
    desk->answer(Desk::Answer::save);
    EXPECT_FALSE(desk->has_quit());
    EXPECT_TRUE(studio.messages().showing().back().is_error);
}

TEST_F(AtTheDesk, SettingsAndRecentFilesLastAndABrokenFileIsLeftAlone) {
    EXPECT_TRUE(start().is_first_run());
    desk->set_preference("field_of_view", 90);
    desk->save_as(folder.path() / "a");
    desk->save_as(folder.path() / "b");
    step();

    EXPECT_FALSE(start().is_first_run());
    EXPECT_THAT(desk->preferences().recent_files,
                ElementsAre(folder.path() / "b.json", folder.path() / "a.json"));
    studio.set_view(View::eye);
    EXPECT_EQ(studio.work().recipe.camera.value().field_of_view, 90);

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
    studio.set_seed("-it's \"$HOME\"");
    studio.set_parameter("width", 12.5);
    studio.set_look("palette", "obsidian");
    place_a_barrel();
    const Work work = studio.work();
    const std::string line = desk->command_line();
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
