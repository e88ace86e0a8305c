#include "engine/core/setting.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

using Kind = Value::Kind;

std::string describe(const Value& value) {
    switch (value.kind()) {
        case Kind::flag:
            return value.flag() ? "true" : "false";
        case Kind::number:
            return fmt::format("{}", value.number());
        case Kind::text:
            return quote(value.text());
        case Kind::list:
            return "a list";
        case Kind::record:
            return "an object";
        case Kind::null:
            break;
    }
    return "null";
}

/// "24,5" is read as much of the world writes it. "1,500" could be either, and is no number.
std::optional<double> parse_typed_number(std::string_view typed) {
    constexpr std::size_t group_digits = 3;
    std::string text(trim(typed));
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        const bool may_group = text.size() - comma - 1 == group_digits && !text.starts_with("0,") &&
                               !text.starts_with("-0,");
        text[comma] = may_group ? ',' : '.';
    }
    return parse_number(text);
}

}  // namespace

double Setting::ranged(double min, double max, bool whole) const {
    const auto refuse = [&](std::string_view cause) {
        fail(fmt::format("{} {}. Allowed: {} from {} to {}.", describe(*value_), cause,
                         whole ? "a whole number" : "a number", min, max));
    };

    const std::optional<double> number =
        value_->kind() == Kind::number ? value_->number() : parse_typed_number(value_->text());
    if (!number || !std::isfinite(*number)) {
        const bool has_comma = value_->text().find(',') != std::string::npos;
        refuse(has_comma ? "is not a number (write decimals with a point)" : "is not a number");
    }
    if (*number < min || *number > max) {
        refuse("is out of range");
    }
    if (whole && *number != std::floor(*number)) {
        refuse("is not whole");
    }
    return *number;
}

double Setting::number(double min, double max) const {
    return ranged(min, max, false);
}

float Setting::real(float min, float max) const {
    return static_cast<float>(number(Value(min).number(), Value(max).number()));
}

int Setting::integer(int min, int max) const {
    return static_cast<int>(ranged(min, max, true));
}

bool Setting::flag() const {
    const bool is_text = value_->kind() == Kind::text;
    const std::string word =
        lower_case(is_text ? std::string(trim(value_->text())) : describe(*value_));
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    fail(describe(*value_) + " is not a switch. Allowed: true, false.");
}

std::string Setting::text() const {
    if (value_->kind() == Kind::number) {
        return describe(*value_);
    }
    if (value_->kind() != Kind::text) {
        fail("expected text in quotes, found " + describe(*value_) + ".");
    }
    return value_->text();
}

std::size_t Setting::choice(const std::vector<std::string>& choices) const {
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (same_name(value_->text(), choices[i])) {
            return i;
        }
    }
    fail(describe(*value_) + " is unknown. " + suggest(value_->text(), choices));
}

glm::dvec3 Setting::vector(double min, double max) const {
    if (value_->kind() != Kind::list || value_->items().size() != 3) {
        fail("expected three numbers, such as [0, 1.5, 0].");
    }
    const std::vector<Setting> parts = list(3);
    return {parts[0].number(min, max), parts[1].number(min, max), parts[2].number(min, max)};
}

Colour Setting::colour() const {
    const std::optional<Colour> read = Colour::from_text(value_->text());
    if (!read) {
        fail(describe(*value_) + " is not a colour. Write one as in CSS, such as \"#ffcc00\".");
    }
    return *read;
}

Curve Setting::curve(float min, float max) const {
    Curve read{{}};
    for (const Setting& item : list(Curve::max_values)) {
        read.values.push_back(item.real(min, max));
    }
    if (read.values.empty()) {
        fail("a curve needs at least one number.");
    }
    return read;
}

std::vector<Setting> Setting::list(std::size_t max_items) const {
    if (value_->kind() != Kind::list) {
        return {*this};
    }
    if (value_->items().size() > max_items) {
        fail(fmt::format("{} items are too many. The limit is {}.", value_->items().size(),
                         max_items));
    }

    std::vector<Setting> items;
    for (const Value& item : value_->items()) {
        items.push_back(child(item, fmt::format("[{}]", items.size())));
    }
    return items;
}

std::optional<Setting> Setting::find(std::string_view key) const {
    expect_record();
    for (std::size_t i = 0; i < value_->keys().size(); ++i) {
        const Value& member = value_->items()[i];
        if (same_name(value_->keys()[i], key)) {
            return child(member, fmt::format("{}{}", path_.empty() ? "" : ".", key));
        }
    }
    return std::nullopt;
}

Setting Setting::require(std::string_view key) const {
    std::optional<Setting> member = find(key);
    if (!member) {
        fail(quote(key) + " is missing.");
    }
    return *member;
}

void Setting::allow_only(const std::vector<std::string>& keys) const {
    expect_record();
    std::vector<bool> seen(keys.size());
    for (const std::string& given : value_->keys()) {
        const auto known = std::find_if(keys.begin(), keys.end(), [&](const std::string& key) {
            return same_name(given, key);
        });
        if (known == keys.end()) {
            fail("unknown key " + quote(given) + ". " + suggest(given, keys));
        }
        const auto index = static_cast<std::size_t>(known - keys.begin());
        if (seen[index]) {
            fail(quote(*known) + " is given twice. Keep one.");
        }
        seen[index] = true;
    }
}

void Setting::fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}{}{}", source_, path_, path_.empty() ? "" : ": ", cause));
}

Setting Setting::child(const Value& value, std::string_view step) const {
    Setting setting(value, source_);
    setting.path_ = path_ + std::string(step);
    return setting;
}

void Setting::expect_record() const {
    if (value_->kind() != Kind::record) {
        fail("expected an object in { }, found " + describe(*value_) + ".");
    }
}

void check_is_ours(const Setting& document, std::string_view noun,
                   const std::vector<std::string>& keys, std::string_view needed) {
    const auto is_known = [&](const std::string& given) {
        return std::any_of(keys.begin(), keys.end(),
                           [&](const std::string& key) { return same_name(given, key); });
    };
    const std::vector<std::string>& given = document.value().keys();
    const auto unknown = std::ssize(given) - std::count_if(given.begin(), given.end(), is_known);
    const auto format = document.find("format");
    const auto version = document.find("version");

    const bool has_other_version = version && version->value().kind() == Kind::text &&
                                   !parse_number(trim(version->value().text()));
    const bool has_other_keys = !document.find(needed) && unknown > 0 &&
                                (version || (unknown > 1 && 2 * unknown > std::ssize(given)));
    if (format ? !lower_case(trim(format->value().text())).starts_with("undercroft")
               : has_other_version || has_other_keys) {
        document.fail(fmt::format(
            "this is not an Undercroft {}. It seems to be another program's file, and Undercroft "
            "opens only its own.",
            noun));
    }
}

void check_format(const Setting& document, std::string_view format, int newest_version) {
    if (const auto stated = document.find("format"); stated && !same_name(stated->text(), format)) {
        stated->fail(fmt::format("expected {}, found {}.", quote(format), quote(stated->text())));
    }
    if (const auto stated = document.find("version")) {
        const int version = stated->integer(1, 1'000'000);
        if (version > newest_version) {
            document.fail(fmt::format(
                "this is {} version {}, and this Undercroft reads up to version {}. Update "
                "Undercroft to open it.",
                format, version, newest_version));
        }
    }
}

}  // namespace undercroft
