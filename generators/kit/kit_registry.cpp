#include "generators/kit/kit_registry.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <random>

#include "engine/core/random.h"
#include "engine/platform/user_folders.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// Returns whether all of it was written.
bool store(const fs::path& path, const std::string& text) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    return (std::ofstream(path, std::ios::binary) << text << std::flush).good();
}

}  // namespace

bool is_users_name(const fs::path& name) {
    constexpr std::array variables{"HOME", "USER"};
    return std::any_of(variables.begin(), variables.end(), [&](const char* variable) {
        const char* const value = std::getenv(variable);
        return value != nullptr && (fs::path(value) / "").parent_path().filename() == name;
    });
}

// Each kit has a file that is named by its id and holds its path, so programs that run at once
// cannot undo each other's entries.
std::string KitRegistry::id_for(const std::string& kit_path) const {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, absent)) {
        if (std::string id = entry.path().filename().string(); path_of(id) == kit_path) {
            return id;
        }
    }

    std::random_device random;
    const std::string id = fmt::format("{:08x}{:08x}", random(), random());
    return !folder_.empty() && store(folder_ / id, kit_path) ? id : "";
}

std::string KitRegistry::id_for_copy(const std::string& name, const std::string& manifest) const {
    const fs::path copy =
        folder_ / "copies" / fmt::format("{:016x}", Seed().derive(manifest).bits()) / name;
    return !folder_.empty() && store(copy.lexically_normal(), manifest)
               ? id_for(copy.lexically_normal().string())
               : "";
}

std::string KitRegistry::path_of(const std::string& id) const {
    // An id comes from a file that anyone may have written, and must not lead out of the folder.
    std::string path;
    if (!folder_.empty() && !id.empty() &&
        id.find_first_not_of("0123456789abcdef") == std::string::npos) {
        std::getline(std::ifstream(folder_ / id, std::ios::binary), path, '\0');
    }
    return path;
}

std::filesystem::path kit_registry_folder() {
    return state_folder().empty() ? std::filesystem::path() : state_folder() / "kits";
}

}  // namespace undercroft
