#include "generators/kit/manifest/theme_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/encoding.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::size_t max_tags = 16;
constexpr std::size_t max_arrangements = 32;
constexpr std::size_t max_companions = 4;

std::string as_tag(std::string_view words) {
    std::string tag = lower_case(trim(words));
    std::ranges::replace_if(
        tag, [](char it) { return it == ' ' || it == '-'; }, '_');
    return tag;
}

Tags read_wanted_tags(const Setting& record) {
    Tags tags = read_tags(record.require("tags"));
    if (tags.empty()) {
        record.require("tags").fail("name at least one tag, such as \"barrel\".");
    }
    return tags;
}

Arrangement::Companion read_companion(const Setting& record) {
    record.allow_only({"tags", "side", "gap"});
    Arrangement::Companion companion{.tags = read_wanted_tags(record)};
    if (const auto side = record.find("side")) {
        companion.side = static_cast<Arrangement::Companion::Side>(
            side->choice({"front", "sides", "front_and_back"}));
    }
    companion.gap = record.real_or("gap", 0, 8, companion.gap);
    return companion;
}

Arrangement read_arrangement(const Setting& record) {
    record.allow_only({"tags", "pattern", "share", "spacing", "gap", "aisle", "height", "turn",
                       "random_rotation", "with"});
    Arrangement arrangement{.tags = read_wanted_tags(record)};
    arrangement.pattern = static_cast<Arrangement::Pattern>(record.require("pattern").choice(
        {"focus", "centre", "axis", "rows", "rhythm", "walls", "corners", "clutter"}));
    arrangement.share = record.real_or("share", 0, 1, arrangement.share);
    arrangement.spacing = record.real_or("spacing", 1, 32, arrangement.spacing);
    arrangement.gap = record.real_or("gap", 0, 32, arrangement.gap);
    arrangement.aisle = record.real_or("aisle", 0, 32, arrangement.aisle);
    arrangement.height = record.real_or("height", 0, 8, arrangement.height);
    arrangement.turn = record.real_or("turn", -360, 360, arrangement.turn);
    arrangement.random_rotation = record.flag_or("random_rotation", arrangement.random_rotation);
    if (const auto with = record.find("with")) {
        for (const Setting& companion : with->list(max_companions)) {
            arrangement.with.push_back(read_companion(companion));
        }
    }
    return arrangement;
}

void note_if_unmatched(const Tags& tags, const std::string& theme, const Kit& kit,
                       Notices& notices) {
    const auto is_unused = [&](const std::string& tag) {
        return kit.with_tag(Role::prop, tag).empty();
    };
    if (std::all_of(tags.begin(), tags.end(), is_unused)) {
        Tags quoted(tags.size());
        std::ranges::transform(tags, quoted.begin(), quote);
        notices.push_back(
            fmt::format("The kit {} has no prop tagged {}, which its {} theme asks for.",
                        quote(kit.name), join(quoted, " or "), theme));
    }
}

}  // namespace

Tags read_tags(const Setting& given) {
    Tags tags;
    for (const Setting& item : given.list(max_tags)) {
        // "crypt, cave" is two tags, however it was quoted.
        const std::string text = lower_case(item.text());
        for (const std::string_view tag : split(text, ',')) {
            if (trim(tag).empty()) {
                item.fail("a tag cannot be empty.");
            }
            tags.push_back(as_tag(tag));
        }
    }
    return tags;
}

Theme read_theme_name(std::string_view text, const Setting& given) {
    const std::string name = as_tag(text);
    const auto is_control = [](unsigned char it) { return it < ' '; };
    if (name.empty() || name.size() > max_theme_name_bytes || !is_utf8(name) ||
        std::ranges::any_of(name, is_control)) {
        given.fail(fmt::format("{} cannot be a theme's name, which is one line of 1 to {} bytes.",
                               quote(text), max_theme_name_bytes));
    }
    const auto standard = std::ranges::find_if(
        standard_themes(), [&](const Theme& it) { return same_name(it, name); });
    return standard != standard_themes().end() ? *standard : name;
}

void read_themes(const Setting& themes, Kit& kit, Notices& notices) {
    const std::vector<std::string>& keys = themes.value().keys();
    if (keys.size() > max_themes) {
        themes.fail(fmt::format("there are {}, and the limit is {}.", keys.size(), max_themes));
    }
    themes.allow_only(keys);  // It refuses one that is given twice.
    for (const std::string& key : keys) {
        const Theme theme = read_theme_name(key, themes);
        const Setting given = themes.require(key);
        if (theme == plain_theme) {
            given.fail("a plain room follows the prop rules, so there is no such theme to list.");
        }
        if (const auto near = nearest_name(theme, standard_themes()); near && *near != theme) {
            notices.push_back(
                fmt::format("The kit {} adds a theme {}, which only an edit can give to a room. "
                            "Did you mean {}?",
                            quote(kit.name), quote(theme), quote(*near)));
        }

        std::vector<Arrangement>& arrangements = kit.themes[theme];
        arrangements.clear();
        for (const Setting& record : given.list(max_arrangements)) {
            arrangements.push_back(read_arrangement(record));
            note_if_unmatched(arrangements.back().tags, theme, kit, notices);
            for (const Arrangement::Companion& companion : arrangements.back().with) {
                note_if_unmatched(companion.tags, theme, kit, notices);
            }
        }
    }
}

}  // namespace undercroft
