#pragma once

#include "engine/core/error.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// Gives a kit all that it lacks of `lender`, the built-in kit of a level's generator, and says
/// what that was. Masonry is fitted to the thickness and the colour of the kit's own. Throws
/// `InputError` if the kit has nothing for such a level.
void fill_gaps(Kit& kit, const Kit& lender, Notices& notices);

}  // namespace undercroft
