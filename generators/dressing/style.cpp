#include "generators/dressing/style.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"

namespace undercroft {

const ParameterTable<Style>& style_table() {
    static const auto table =
        ParameterTable<Style>()
            .flag("joint_pillars", &Style::joint_pillars,
                  "Stand a pillar at every joint between wall pieces.")
            .flag("ceiling", &Style::ceiling,
                  "Roof the level over, if the kit has a ceiling piece.")
            .real("prop_density", &Style::prop_density, 0, 4, "",
                  "Multiplies each prop rule's minimum and maximum. 0 leaves the level bare.")
            .list(
                "prop_rules", &Style::prop_rules, prop_rule_table(), max_prop_rules,
                "Which props each room gets, and where. A new recipe starts with its kit's rules.");
    return table;
}

void check_style(const Style& style, const Kit& kit) {
    for (std::size_t i = 0; i < style.prop_rules.size(); ++i) {
        const std::string& name = style.prop_rules[i].piece;
        if (!kit.find_prop(name)) {
            throw InputError(fmt::format("prop_rules[{}]: the kit {} has no prop {}. {}", i,
                                         quote(kit.name), quote(name),
                                         suggest(name, kit.prop_names())));
        }
    }
}

}  // namespace undercroft
