#pragma once

#include "generators/recipe/blueprint.h"

namespace undercroft {

/// One line for a POSIX shell that opens the level, with only what differs from the defaults.
/// Its recipe is one for sharing. Bookmarks are left out. Throws `InputError` if it would be too
/// long to run.
std::string command_for(const Blueprint& blueprint);

/// The level in some pasted text: a recipe, such a command, or a file's path. Nothing is ever run.
/// Throws `InputError`.
Recipe recipe_in_text(const std::string& text, KitLibrary& kits);

}  // namespace undercroft
