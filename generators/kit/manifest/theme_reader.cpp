#include "generators/kit/manifest/theme_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::size_t max_tags = 16;
constexpr std::size_t max_arrangements = 32;
constexpr std::size_t max_companions = 4;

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
        notices.push_back(
            fmt::format("The kit {} has no prop tagged {}, which its {} theme asks for.",
                        quote(kit.name), quote(join(tags, " or ")), theme));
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
            tags.emplace_back(trim(tag));
            std::replace(tags.back().begin(), tags.back().end(), ' ', '_');
            std::replace(tags.back().begin(), tags.back().end(), '-', '_');
        }
    }
    return tags;
}

void read_themes(const Setting& themes, Kit& kit, Notices& notices) {
    std::vector<std::string> names = theme_names();
    std::erase(names, "plain");
    themes.allow_only(names);

    for (std::size_t theme = 0; theme < theme_names().size(); ++theme) {
        if (const auto given = themes.find(theme_names()[theme])) {
            std::vector<Arrangement>& arrangements = kit.themes[static_cast<Theme>(theme)];
            arrangements.clear();
            for (const Setting& record : given->list(max_arrangements)) {
                arrangements.push_back(read_arrangement(record));
                note_if_unmatched(arrangements.back().tags, theme_names()[theme], kit, notices);
                for (const Arrangement::Companion& companion : arrangements.back().with) {
                    note_if_unmatched(companion.tags, theme_names()[theme], kit, notices);
                }
            }
        }
    }
}

}  // namespace undercroft
