#pragma once

#include "engine/core/setting.h"
#include "generators/level/edit.h"

namespace undercroft {

struct Generator;

/// Throws `InputError`, as it does for a kind that the generator has no use for.
Edits read_edits(const Setting& list, const Generator& generator);
Value write_edits(const Edits& edits);

/// Throws `InputError` if there are too many in all, or of one kind.
void check_edit_limits(const Edits& edits);

}  // namespace undercroft
