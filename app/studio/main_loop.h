#pragma once

#include "app/commands/arguments.h"

namespace undercroft {

/// Opens the window, and returns when it is closed.
void run_studio(const Arguments& arguments, KitLibrary& kits);

}  // namespace undercroft
