#pragma once

#include "engine/core/error.h"
#include "generators/indoor/dressing/floors.h"
#include "generators/indoor/dressing/style.h"

namespace undercroft {

/// Builds and furnishes a space from a kit, in the space's own frame. The style comes from
/// `fit_style`. `rule_scale` multiplies the prop rules' counts.
std::vector<Placed> dress(const Space& space, const Style& style, Flooring flooring, const Kit& kit,
                          Notices& notices, float rule_scale = 1);

}  // namespace undercroft
