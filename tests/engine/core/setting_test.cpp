#include "engine/core/setting.h"

#include "engine/core/encoding.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(Encoding, ReadsTextHoweverItWasSaved) {
    const std::string clean = "{é€\n😀}\n";
    EXPECT_EQ(decode_text("\xEF\xBB\xBF{é€\r\n😀}\r"), clean);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(to_utf16(u"\uFEFF{é€\r\n😀}\n", big_endian)), clean);
        EXPECT_EQ(decode_text(to_utf16(u"{é€\n😀}\n", big_endian)), clean);
    }
    EXPECT_EQ(decode_text("caf\xE9 \x80\x9F"), "café €Ÿ");
}

TEST(Encoding, GivesValidTextForAnyBytes) {
    EXPECT_EQ(decode_text("a\x81\xE9"), "a\u0081é");
    EXPECT_EQ(decode_text(std::string("a\0\0\xD8z\0!", 7)), "a\uFFFDz");
    EXPECT_EQ(decode_text(std::string(9000, '\xE9')).size(), 18000U);
    for (const char* const bytes : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\xE2\x82"}) {
        EXPECT_FALSE(is_utf8(bytes));
        EXPECT_TRUE(is_utf8(decode_text(bytes)));
    }
}

TEST(Setting, TakesWhatIsPlainlyMeant) {
    const Value record =
        Value::record({{"Prop-Density", " +1.5 "}, {"ROOMS", "3.0"}, {"live", "Yes"}});
    const Setting setting(record, "file");
    setting.allow_only({"prop_density", "rooms", "live"});
    EXPECT_EQ(setting.require("prop_density").number(0, 4), 1.5);
    EXPECT_EQ(setting.require("rooms").integer(0, 4), 3);
    EXPECT_TRUE(setting.require("live").flag());
}

TEST(Setting, RefusesWithThePlaceTheCauseAndWhatIsAllowed) {
    const auto refusal = [](const Value& value) {
        return refusal_of([&] {
            const Value record = Value::record({{"width", value}});
            std::ignore = Setting(record, "a.json").require("width").integer(1, 9);
        });
    };
    EXPECT_EQ(refusal(10),
              "a.json: width: 10 is out of range. Allowed: a whole number from 1 to 9.");
    EXPECT_THAT(refusal(2.5), HasSubstr("not whole"));
    for (const char* const unclear : {"1,500", "1,5,0", "1.0,5"}) {
        EXPECT_THAT(refusal(unclear), HasSubstr("with a point"));
    }
    EXPECT_EQ(Setting(Value("1,5"), "it").number(0, 9), 1.5);
    EXPECT_EQ(Setting(Value("0,125"), "it").number(0, 9), 0.125);
    for (const Value& value : {Value(), Value("nan"), Value("inf"), Value(""), Value("3x"),
                               Value(true), Value::list(), Value(std::nan(""))}) {
        EXPECT_THAT(refusal(value), HasSubstr("is not a number"));
    }
}

TEST(Setting, SuggestsAKeyAndRefusesOneGivenTwice) {
    const auto refusal = [](const Value& record) {
        return refusal_of([&] { Setting(record, "a.json").allow_only({"width", "depth"}); });
    };
    EXPECT_THAT(refusal(Value::record({{"widht", 1}})),
                HasSubstr("Did you mean \"width\"? Allowed: width, depth."));
    EXPECT_THAT(refusal(Value::record({{"width", 1}, {"Width", 2}})), HasSubstr("twice"));
}

}  // namespace
}  // namespace undercroft
