#pragma once

#include <filesystem>
#include <string>

namespace undercroft {

/// Whether a file's or a folder's name is that of the user, or of their home.
bool is_users_name(const std::filesystem::path& name);

/// Remembers where this machine's kits are, by random ids. A file that is made for sharing holds
/// the id in place of the kit's path, which would give away its owner's name and folders.
class KitRegistry {
public:
    /// With no folder, it remembers nothing.
    explicit KitRegistry(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The same for as long as the kit is at that path. Empty if it cannot be remembered.
    [[nodiscard]] std::string id_for(const std::string& kit_path) const;

    /// The id of a copy of a manifest that has not been saved, which is kept under `name`. Its
    /// paths must be absolute.
    [[nodiscard]] std::string id_for_copy(const std::string& name,
                                          const std::string& manifest) const;

    /// Empty if the id is another machine's.
    [[nodiscard]] std::string path_of(const std::string& id) const;

private:
    std::filesystem::path folder_;
};

/// Where this user's registry is: `kits` in the state folder.
std::filesystem::path kit_registry_folder();

}  // namespace undercroft
