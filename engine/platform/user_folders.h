#pragma once

#include <filesystem>

namespace undercroft {

/// These are empty if the user has no home. The last two may not exist yet.
std::filesystem::path home_folder();

/// For settings: undercroft in $XDG_CONFIG_HOME, or in ~/.config.
std::filesystem::path config_folder();

/// For work that is not saved yet: undercroft in $XDG_STATE_HOME, or in ~/.local/state.
std::filesystem::path state_folder();

}  // namespace undercroft
