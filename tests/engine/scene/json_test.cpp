#include "engine/scene/loading/json.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

std::string refusal(const std::string& text) {
    return refusal_of([&] { parse_json(text, "a.json"); });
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
