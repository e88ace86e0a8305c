#pragma once

#include "engine/scene/kit.h"

namespace undercroft {

/// The parameters that every generator built from rooms shares.
struct Style {
    bool joint_pillars = true;
    bool ceiling = true;
    float prop_density = 1;
    std::vector<PropRule> prop_rules;  ///< A new recipe takes these from its kit.
};

const ParameterTable<Style>& style_table();

/// Throws an `InputError` if a rule names a prop that the kit lacks.
void check_style(const Style& style, const Kit& kit);

}  // namespace undercroft
