#pragma once

#include <optional>

#include "engine/core/parameter.h"

namespace undercroft {

/// A small graph of a curve parameter, whose points are dragged up and down. Returns the new value
/// if the user changed it.
std::optional<Value> edit_curve(const Parameter& parameter, const Value& value);

}  // namespace undercroft
