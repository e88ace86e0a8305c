#include "generators/kit/prop_rule.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/parameter_table.h"

namespace undercroft {
namespace {

constexpr int max_count = 200;
constexpr double max_offset_m = 8;

void check_rule(PropRule& rule, const Setting& setting) {
    if (rule.piece.empty()) {
        setting.fail("\"piece\" is missing. Name one of the kit's props.");
    }
    if (!setting.find("max")) {
        rule.max = std::max(rule.max, rule.min);
    } else if (!setting.find("min")) {
        rule.min = std::min(rule.min, rule.max);
    } else if (rule.min > rule.max) {
        setting.fail(fmt::format("min ({}) is more than max ({}). Lower min or raise max.",
                                 rule.min, rule.max));
    }
}

}  // namespace

const ParameterTable<PropRule>& prop_rule_table() {
    static const auto table =
        ParameterTable<PropRule>()
            .piece("piece", &PropRule::piece, "Which of the kit's props to place.")
            .choice("placement", &PropRule::placement, {"wall", "corner", "middle", "anywhere"},
                    "Where it stands. Anywhere is 50% wall, 25% corner and 25% middle.")
            .real("probability", &PropRule::probability, 0, 1, "",
                  "The chance of each item beyond the minimum.")
            .integer("min", &PropRule::min, 0, max_count, "",
                     "This many always appear, if they fit.")
            .integer("max", &PropRule::max, 0, max_count, "",
                     "A count is drawn between the minimum and this.")
            .vector("offset", &PropRule::offset, max_offset_m, "m",
                    "Moves the prop sideways, up and forward from its place.")
            .flag("random_rotation", &PropRule::random_rotation, "Turns each item at random.")
            .require(check_rule);
    return table;
}

}  // namespace undercroft
