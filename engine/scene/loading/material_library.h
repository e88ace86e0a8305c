#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// Reads MTL files and their textures, each once, however many models use them.
///
/// What is missing becomes a notice and a visible fallback: plain grey for a material, and a
/// magenta check for a texture. A malformed MTL file throws `InputError`.
class MaterialLibrary {
public:
    explicit MaterialLibrary(Notices& notices) : notices_(&notices) {}

    /// The materials called `names`, from the `libraries` that the file `model` lists.
    std::vector<Material> materials(const std::filesystem::path& model,
                                    const std::vector<std::string>& libraries,
                                    const std::vector<std::string>& names);

    /// All the materials of one MTL file.
    const std::vector<Material>& read(const std::filesystem::path& path);

private:
    std::shared_ptr<const Image> texture(const std::filesystem::path& library,
                                         const std::string& name);

    Notices* notices_;
    std::map<std::filesystem::path, std::vector<Material>> libraries_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
};

}  // namespace undercroft
