#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// The parameters that every generator built from rooms shares.
struct Style {
    bool joint_pillars = true;
    bool ceiling = true;
    float prop_density = 1;
    Rolls rolls;
    std::vector<PropRule> prop_rules;  ///< A new recipe takes these from its kit.

    /// The rules for props that no theme asks for, which rooms with a theme follow too. It is not a
    /// parameter: `fit_style` fills it in.
    std::vector<PropRule> unthemed_rules;
};

const ParameterTable<Rolls>& rolls_table();

/// All but the prop rules, and all of it.
const ParameterTable<Style>& ruleless_style_table();
const ParameterTable<Style>& style_table();

/// Makes a style ready for use with a kit. Rules for props that the kit lacks are left out.
Style fit_style(Style style, const Kit& kit);

}  // namespace undercroft
