#pragma once

#include "engine/core/setting.h"
#include "generators/level/edit.h"

namespace undercroft {

/// These leave "kind" to the caller.
PlanEdit read_plan_edit(const Setting& given, PlanEdit::Kind kind);
void write_plan_edit(const PlanEdit& edit, Value& record);

/// Checked, and without spaces around it.
std::string read_spawn_name(const Setting& given);

}  // namespace undercroft
