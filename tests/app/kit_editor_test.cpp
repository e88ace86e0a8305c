#include "app/studio/document/kit_editor.h"

#include "tests/support/in_the_studio.h"

namespace undercroft {
namespace {

class CorrectingAKit : public InTheStudio {
protected:
    CorrectingAKit() {
        write_wall(0.5F);
        folder.write("floor.obj", boxes_obj({{{0, -0.2F, 0}, {4, 0, 4}}}));
        folder.write("crate.obj", boxes_obj({{{0, 0, 0}, {1.2F, 1, 0.6F}}}));
        folder.write("roof.obj", boxes_obj({{{0, 0, 0}, {0.25F, 4, 4}}}));
        studio.document.open(folder.path());
        settle();
        said();
    }

    void write_wall(float thickness) {
        folder.write("wall.obj", boxes_obj({{{0, 0, 0}, {4, 4, thickness}}}));
    }
    Notices said() { return studio.messages().take_unreported(); }

    std::size_t entry(const std::string& name) {
        const auto& all = editor.entries();
        return std::find_if(all.begin(), all.end(),
                            [&](const auto& it) { return it.name == name; }) -
               all.begin();
    }

    const Piece& piece(const std::string& name) {
        settle();
        const auto& all = studio.shown().kit->pieces;
        return all.at(
            std::find_if(all.begin(), all.end(), [&](const Piece& it) { return it.name == name; }) -
            all.begin());
    }

    std::ptrdiff_t placed(const std::string& name) {
        settle();
        const EditedLevel& level = *studio.shown().level;
        const auto all = gather(level, level.extent().value()).instances;
        return std::count_if(all.begin(), all.end(), [&](const Instance& it) {
            return studio.shown().kit->pieces[it.piece].name == name;
        });
    }

    KitEditor editor{studio, kits};
};

TEST_F(CorrectingAKit, APieceThatWasLeftOutIsTurnedToSuitItsNewRoleAndChosenByWeight) {
    EXPECT_EQ(placed("roof"), 0);
    editor.set_role(entry("roof"), Role::wall);
    EXPECT_EQ(editor.entries().at(entry("roof")).turn, 90);
    editor.set_weight(entry("roof"), 100);
    EXPECT_GT(placed("roof"), placed("wall"));
    editor.set_weight(entry("roof"), 0.01F);
    EXPECT_LT(placed("roof"), placed("wall"));
}

TEST_F(CorrectingAKit, TurnOffsetAndRuleShowInTheLevel) {
    const Image before = editor.thumbnail(entry("crate"), 32);
    const std::string key = editor.thumbnail_key(entry("crate"));
    editor.set_turn(entry("crate"), 90);
    EXPECT_NEAR(piece("crate").bounds.size().z, 1.2, 1e-3);
    EXPECT_NE(editor.thumbnail(entry("crate"), 32).rgba, before.rgba);
    EXPECT_NE(editor.thumbnail_key(entry("crate")), key);

    editor.set_offset(entry("crate"), {0, 0.5F, 0});
    EXPECT_NEAR(piece("crate").mesh().bounds().min.y - piece("crate").bounds.min.y, 0.5, 1e-3);

    editor.set_rule(entry("crate"), {.probability = 1, .min = 9, .max = 9});
    EXPECT_EQ(placed("crate"), 9);
    editor.set_role(entry("crate"), std::nullopt);
    EXPECT_EQ(placed("crate"), 0);
}

TEST_F(CorrectingAKit, AChangeThatCannotBeBuiltSaysWhyAndChangesNothing) {
    editor.set_role(entry("crate"), Role::doorway);
    EXPECT_THAT(said(), ElementsAre(HasSubstr("no gap to walk through")));
    EXPECT_EQ(piece("crate").role, Role::prop);
    EXPECT_FALSE(editor.has_unsaved_changes());
}

TEST_F(CorrectingAKit, CorrectionsLastUntilTheyAreSavedOrReverted) {
    editor.set_turn(entry("crate"), 90);
    for (const std::string& other :
         {std::string("nowhere"), std::string("dungeon"), (folder.path() / "wall.obj").string()}) {
        studio.document.use_kit(other);
        studio.document.open(folder.path());
        EXPECT_EQ(piece("crate").source.turn, 90) << other;
    }
    studio.live.save(folder.path() / "level.json");

    editor.revert();
    EXPECT_EQ(piece("crate").source.turn, 0);

    editor.set_turn(entry("crate"), 180);
    editor.save({});
    EXPECT_FALSE(editor.has_unsaved_changes());
    EXPECT_THAT(folder.read("kit.json"), testing::Not(HasSubstr(folder.path().string())));

    studio.document.open(folder.path() / "level.json");
    EXPECT_EQ(piece("crate").source.turn, 180);
}

TEST_F(CorrectingAKit, ChangedFilesAreReadAgainAndABrokenOneKeepsTheLastGoodKit) {
    write_wall(0.75F);
    editor.update(1);
    EXPECT_EQ(piece("wall").bounds.size().z, 0.75F);
    said();

    folder.write("wall.obj", "v 0 0 0\nf 1 2 3\n");
    editor.update(1);
    editor.update(1);
    EXPECT_THAT(said(), ElementsAre(HasSubstr("wall.obj")));
    EXPECT_EQ(piece("wall").bounds.size().z, 0.75F);

    write_wall(0.25F);
    editor.update(1);
    EXPECT_EQ(piece("wall").bounds.size().z, 0.25F);
}

TEST_F(CorrectingAKit, SavingReplacesOnlyItsOwnManifestAsThatWasRead) {
    editor.save({});
    editor.set_turn(entry("crate"), 90);
    editor.save({});
    EXPECT_THAT(folder.read("kit.json"), HasSubstr(R"("turn": 90)"));

    editor.set_turn(entry("crate"), 180);
    const std::string typed = R"({"pieces": {"role": "wall", "files": "wall.obj"}})";
    folder.write("kit.json", typed);
    editor.update(1);
    editor.save({});
    EXPECT_THAT(folder.read("kit-2.json"), HasSubstr(R"("turn": 180)"));

    studio.document.open(folder.path() / "floor.obj");
    editor.save({});
    editor.save(folder.path() / "kit.json");
    EXPECT_EQ(folder.read("kit.json"), typed);
}

TEST_F(CorrectingAKit, StatedSizesTurnWithThePiece) {
    studio.document.open(
        folder.write("kit.json",
                     R"({"pieces": {"role": "prop", "files": "crate.obj", "size": [2, 1, 0],
        "bounds": {"min": [0, 0, 0], "max": [2, 1, 1]}}})"));
    editor.set_turn(0, 90);
    EXPECT_LT(glm::distance(piece("crate").mesh().bounds().size(), {0.6, 1, 2}), 1e-3);
    EXPECT_EQ(piece("crate").bounds.min, glm::vec3(0, 0, -2));
}

TEST_F(CorrectingAKit, AModelThatIsAddedToAnImportedFolderIsTakenUp) {
    folder.write("pillar.obj", boxes_obj({{{0, 0, 0}, {1, 4, 1}}}));
    editor.update(1);
    EXPECT_EQ(editor.entries().at(entry("pillar")).role, Role::pillar);

    editor.set_tags(entry("crate"), "urn,  pots");
    editor.set_scale(entry("crate"), 0.5F);
    editor.save({});
    folder.write("barrel.obj", boxes_obj({{{0, 0, 0}, {1, 1, 1}}}));
    editor.add_new_models();
    EXPECT_GT(editor.entries().at(entry("barrel")).rule.value().max, 0);
    EXPECT_THAT(piece("crate").tags, ElementsAre("urn", "pots"));
    EXPECT_NEAR(piece("crate").bounds.size().y, 0.5, 1e-3);
}

TEST_F(CorrectingAKit, SavingKeepsTheManifestsComments) {
    studio.document.open(
        folder.write("kit.json",
                     "{\"pieces\": [ // All of them\n // By me\n {\"role\": \"wall\", "
                     "\"files\": \"wall.obj\"}]}"));
    settle();
    editor.set_weight(0, 3);
    editor.save({});
    editor.save(folder.path() / "copy.json");
    for (const char* const name : {"kit.json", "copy.json"}) {
        EXPECT_THAT(folder.read(name),
                    testing::ContainsRegex("All of them\n *// By me\n.*\"weight\": 3"));
    }
}

TEST_F(CorrectingAKit, AManifestKeepsTheRuleOfAPropWhoseModelHasGone) {
    folder.write(
        "mine.json",
        R"({"pieces": [{"role": "prop", "files": "crate.obj"}, {"role": "prop", "files": "gone.obj"}],
                                  "prop_rules": [{"piece": "gone", "min": 9}]})");
    ASSERT_TRUE(
        studio.document.open(Recipe{.generator = "room", .kit = "mine.json"}, folder.path()));
    settle();
    editor.set_rule(entry("crate"), {});
    editor.save({});
    EXPECT_THAT(folder.read("mine.json"),
                AllOf(HasSubstr(R"("min": 9)"), HasSubstr(R"("piece": "crate")")));
}

TEST_F(CorrectingAKit, ARuleOfTheUsersOutlivesItsPropsModel) {
    const Value rules = Value::list({Value::record({{"piece", "crate"}, {"min", 4}})});
    studio.document.set_parameter("prop_rules", rules);
    settle();
    const Recipe before = studio.draft().recipe;
    std::filesystem::remove(folder.path() / "crate.obj");
    editor.update(1);
    settle();
    studio.document.set_generator("terrain");
    settle();
    studio.document.set_generator("room");
    settle();
    EXPECT_FALSE(studio.shown().kit->find_prop("crate"));
    EXPECT_TRUE(studio.shown().recipe.same_level(before));
}

}  // namespace
}  // namespace undercroft
