#include "engine/platform/user_folders.h"

#include <cstdlib>

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// The XDG specification says to ignore a relative path.
fs::path folder_in(const char* variable) {
    const char* const value = std::getenv(variable);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
}

fs::path own_folder(const char* variable, const char* from_home) {
    if (const fs::path chosen = folder_in(variable); !chosen.empty()) {
        return chosen / "undercroft";
    }
    return home_folder().empty() ? fs::path() : home_folder() / from_home / "undercroft";
}

}  // namespace

fs::path home_folder() {
    return folder_in("HOME");
}

fs::path config_folder() {
    return own_folder("XDG_CONFIG_HOME", ".config");
}

fs::path state_folder() {
    return own_folder("XDG_STATE_HOME", ".local/state");
}

}  // namespace undercroft
