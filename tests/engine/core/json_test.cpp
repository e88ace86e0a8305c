#include "engine/core/json.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

std::string refusal(const std::string& text) {
    return refusal_of([&] { parse_json(text, "a.json"); });
}

TEST(Json, CommentsStayBesideWhatTheyWereBesideWhenItemsComeAndGo) {
    const std::string earlier = R"(// Top
{"url": "http://a/*b*/",  // Not those
 "pieces": [ // Opening
   // Gone
   {"name": "a"},
   /* Above b */ {"name": "b", "weight": 1 /* Heavy */},
   {"name": "c"}  // After c
   // Closing
 ]} // End)";
    const Value now = parse_json(
        R"({"new": 1, "url": "", "pieces": [{"name": "c", "turn": 9}, {"name": "d"}, {"name": "b", "weight": 7}]})",
        "now");
    EXPECT_EQ(pretty_json_with_comments(now, earlier), R"(// Top
{
  "new": 1,
  "url": "",  // Not those
  "pieces": [  // Opening
    {"name": "c", "turn": 9},  // After c
    {"name": "d"},
    /* Above b */
    {
      "name": "b",
      "weight": 7  /* Heavy */
    }
    // Closing
    // Gone
  ]
}
// End
)");
}

TEST(Json, NoCommentIsLostOrSpoilsTheTextWhereverItStands) {
    const std::vector<std::string_view> tokens = split(
        R"({ "a" : [ 1 , { "name" : "x" } , [ ] , ] , "b" : { "c" : null } , "d" : "//" })", ' ');
    const std::array<Value, 3> successors{
        parse_json(R"({"a": [1, {"name": "x"}, []], "b": {"c": null}})", ""),
        parse_json(R"({"b": 3, "a": {"name": "x"}, "d": [1]})", ""), Value::record()};
    Random random(Seed(1));
    for (int round = 0; round < 300; ++round) {
        std::string text;
        int count = 0;
        for (const std::string_view token : tokens) {
            text += random.chance(0.3F)
                        ? fmt::format(fmt::runtime(random.chance(0.5F) ? "// <{}> \"]\r\n"
                                                                       : "/* <{}>\n , */"),
                                      count++)
                        : "";
            text += token;
        }
        const Value& next = successors.at(round % successors.size());
        const std::string written = pretty_json_with_comments(next, text);
        ASSERT_EQ(parse_json(written, "written"), next) << written;
        for (int i = 0; i < count; ++i) {
            ASSERT_THAT(written, HasSubstr(fmt::format("<{}>", i))) << text;
        }
        ASSERT_EQ(std::count(written.begin(), written.end(), '<'), count);
    }
}

TEST(Json, AllowsCommentsAndTrailingCommasButLeavesStringsAlone) {
    const Value value =
        parse_json("{ // a, }\n \"a\": [1, 2, /* \" */ ], \"b\": \",] // \\\",}\", }", "a.json");
    EXPECT_EQ(value, Value::record({{"a", Value::list({1, 2})}, {"b", ",] // \",}"}}));
}

TEST(Json, KeepsEveryDigitOfALargeNumber) {
    EXPECT_EQ(parse_json("18446744073709551615", "a").text(), "18446744073709551615");
    EXPECT_EQ(parse_json("9007199254740993", "a").text(), "9007199254740993");
    EXPECT_EQ(parse_json("123456789012345678901234", "a").text(), "123456789012345678901234");
}

TEST(Json, WritesWhatItReads) {
    const Value value = Value::record(
        {{"a\"b", "line\n\\ \x01 é"}, {"n", Value::list({0.1F, -1e9 + 0.25, true, {}})}});
    EXPECT_EQ(parse_json(pretty_json(value), "a"), value);
    EXPECT_EQ(compact_json(value["n"]), "[0.1, -999999999.75, true, null]");
}

TEST(Json, RefusesWithTheLine) {
    EXPECT_THAT(refusal("{\n\"a\": 1\n\"b\": 2}"), AllOf(HasSubstr("a.json"), HasSubstr("line 3")));
    EXPECT_THAT(refusal("{\"a\": NaN}"), HasSubstr("line 1"));
    EXPECT_THAT(refusal("{\"a\": 1e999}"), HasSubstr("overflow"));
    EXPECT_THAT(refusal(" \n"), HasSubstr("empty"));
    EXPECT_THAT(refusal("{\"a\": 1, \"a\": 2}"), HasSubstr("twice"));
    EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("limit of 32"));
}

}  // namespace
}  // namespace undercroft
