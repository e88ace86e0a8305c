#pragma once

#include <optional>

#include "engine/core/colour.h"
#include "engine/core/parameter.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// Draws the control for any parameter, from its description alone. Returns the new value if the
/// user changed it.
std::optional<Value> edit_parameter(const Parameter& parameter, const Value& value, const Kit& kit);

/// A swatch that opens a picker.
std::optional<Colour> edit_colour(Colour colour);

}  // namespace undercroft
