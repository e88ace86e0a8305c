#pragma once

#include "generators/kit/users_kit.h"

namespace undercroft {

/// Writes a kit's manifest, by default to its own file or as kit.json beside its models, and
/// returns where it is. It replaces its own file, unless that has been edited since, and another
/// manifest only if `may_replace`. Otherwise the name gets a number. Its comments are kept.
std::filesystem::path save_kit(UsersKit& kit, std::filesystem::path target,
                               bool may_replace = false);

}  // namespace undercroft
