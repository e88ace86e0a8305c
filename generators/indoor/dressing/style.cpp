#include "generators/indoor/dressing/style.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/parameter_table.h"

namespace undercroft {

namespace {

/// By a standard theme. One that a kit adds must change nothing in the rooms that do not have it.
bool is_asked_for(const Piece& prop, const Kit& kit) {
    const auto has_one_of = [&](const Tags& tags) {
        return std::any_of(tags.begin(), tags.end(),
                           [&](const std::string& tag) { return prop.has_tag(tag); });
    };
    for (const auto& [theme, arrangements] : kit.themes) {
        if (!is_standard(theme)) {
            continue;
        }
        for (const Arrangement& arrangement : arrangements) {
            const auto is_companion = [&](const Arrangement::Companion& it) {
                return has_one_of(it.tags);
            };
            if (has_one_of(arrangement.tags) ||
                std::any_of(arrangement.with.begin(), arrangement.with.end(), is_companion)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

const ParameterTable<Rolls>& rolls_table() {
    static const auto table =
        ParameterTable<Rolls>()
            .integer("wall_reroll", &Rolls::walls, 0, max_reroll, "",
                     "Each value draws other variants of the walls, and moves nothing.")
            .integer("prop_reroll", &Rolls::props, 0, max_reroll, "",
                     "Each value draws other props, and leaves the walls alone.");
    return table;
}

const ParameterTable<Style>& ruleless_style_table() {
    static const auto table = ParameterTable<Style>()
                                  .flag("joint_pillars", &Style::joint_pillars,
                                        "Stand a pillar at every joint between wall pieces.")
                                  .flag("ceiling", &Style::ceiling,
                                        "Roof the level over, if the kit has a ceiling piece.")
                                  .real("prop_density", &Style::prop_density, 0, 4, "",
                                        "Scales the furniture and clutter, and each prop rule's "
                                        "counts. 0 leaves the level bare.")
                                  .include(&Style::rolls, rolls_table());
    return table;
}

const ParameterTable<Style>& style_table() {
    static const auto table =
        ParameterTable<Style>(ruleless_style_table())
            .list("prop_rules", &Style::prop_rules, prop_rule_table(), max_prop_rules,
                  "Which props a room with no theme gets, and where. A room with a theme follows "
                  "only the rules for props that no standard theme asks for. A new recipe starts "
                  "with its kit's rules.");
    return table;
}

Style fit_style(Style style, const Kit& kit) {
    style.unthemed_rules.clear();
    std::erase_if(style.prop_rules, [&](const PropRule& it) { return !kit.find_prop(it.piece); });
    for (const PropRule& rule : style.prop_rules) {
        if (!is_asked_for(kit.pieces[kit.find_prop(rule.piece).value()], kit)) {
            style.unthemed_rules.push_back(rule);
        }
    }
    return style;
}

}  // namespace undercroft
