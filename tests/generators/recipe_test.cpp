#include "engine/core/json.h"
#include "generators/levels/registry.h"
#include "generators/recipe/recipe_format.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

Recipe read(const std::string& text) {
    return read_recipe(Setting(parse_json(text, "a.json"), "a.json"));
}

std::string refusal(const std::string& members) {
    return refusal_of([&] { read(R"({"generator": "room", )" + members + "}"); });
}

TEST(Recipe, NeedsOnlyAGeneratorAndTakesItsRulesFromTheKit) {
    Recipe recipe = read(R"({"generator": "Room"})");
    Notices notices;
    recipe.complete(*built_in_kit(), notices);
    EXPECT_EQ(recipe.parameters["width"].number(), 20);
    EXPECT_EQ(recipe.parameters["prop_rules"].items().size(), built_in_kit()->prop_rules.size());
    EXPECT_THAT(notices, IsEmpty());
}

TEST(Recipe, ARevisionGivesTheDefaultsOfWhatIsLeftOut) {
    Generator room = find_generator("room");
    room.later_revisions = {Value::record({{"width", 30}, {"depth", 31}}),
                            Value::record({{"width", 40}})};
    const auto size_in = [&](int revision, const Value& given = Value::record()) {
        const Value all = room.with_defaults(given, revision);
        return std::pair(all["width"].number(), all["depth"].number());
    };
    EXPECT_EQ(size_in(1).first, 20);
    EXPECT_EQ(size_in(2), std::pair(30.0, 31.0));
    EXPECT_EQ(size_in(3), std::pair(40.0, 31.0));
    EXPECT_EQ(size_in(3, Value::record({{"width", 20}})), std::pair(20.0, 31.0));

    EXPECT_EQ(Recipe::newest(room).revision, 3);
    EXPECT_EQ(read(R"({"generator": "room"})").revision, 1);
}

TEST(Recipe, AnEmptyListOfRulesStaysEmpty) {
    EXPECT_THAT(make_recipe("room", "1", R"({"prop_rules": []})", *built_in_kit())
                    .parameters["prop_rules"]
                    .items(),
                IsEmpty());
}

TEST(Recipe, ReadsASeedAsANumberOrAString) {
    EXPECT_EQ(read(R"({"generator": "room", "seed": 42})").seed, "42");
    EXPECT_EQ(read(R"({"generator": "room", "seed": 9007199254740992})").seed, "9007199254740992");
    EXPECT_EQ(read(R"({"generator": "room", "seed": 18446744073709551615})").seed,
              "18446744073709551615");
    EXPECT_THAT(refusal(R"("seed": 1.8e19)"), HasSubstr("lost digits"));
}

TEST(Recipe, NotesAKitThatHasChanged) {
    Recipe recipe = make_recipe("room", "1", "{}", *box_kit());
    Notices notices;
    recipe.complete(*box_kit({1, 0, 0}), notices);
    EXPECT_THAT(notices, ElementsAre(HasSubstr("have changed")));
}

TEST(Recipe, KeepsItsRulesOnlyForAKitThatHasTheirProps) {
    Recipe recipe =
        make_recipe("room", "1", R"({"prop_rules": [{"piece": "bench"}]})", *built_in_kit());
    Notices notices;
    recipe.keep_rules_that_suit(*box_kit(), notices);
    EXPECT_EQ(recipe.parameters["prop_rules"].items().size(), 1U);

    recipe = make_recipe("room", "1", "{}", *built_in_kit());
    recipe.keep_rules_that_suit(*box_kit(), notices);
    EXPECT_EQ(recipe.parameters["prop_rules"], Value());
    EXPECT_THAT(notices, ElementsAre(HasSubstr("no prop \"torch\"")));
}

TEST(Recipe, RefusesWhatItWouldOtherwiseMisread) {
    EXPECT_THAT(refusal_of([] { read("{}"); }), HasSubstr("\"generator\" is missing"));
    EXPECT_THAT(refusal_of([] { read("[]"); }), HasSubstr("expected an object"));
    EXPECT_THAT(refusal(R"("version": 2, "novelty": 1)"), HasSubstr("version 2"));
    EXPECT_THAT(refusal(R"("revision": 999)"), HasSubstr("up to revision"));
    EXPECT_THAT(refusal(R"("edits": [{"kind": "add_room"}])"),
                HasSubstr("cannot take add_room edits"));
    EXPECT_THAT(refusal(R"("parameters": {"rooms": 3})"),
                HasSubstr("a.json: parameters: unknown key \"rooms\""));
    EXPECT_THAT(refusal(R"("camera": {"yaw": 3})"), HasSubstr("\"position\" is missing"));
}

}  // namespace
}  // namespace undercroft
