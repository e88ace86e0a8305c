#pragma once

#include "engine/models/texture_library.h"

namespace undercroft {

/// Reads MTL files and their textures, each once, however many models use them.
///
/// A material that is missing becomes a notice and plain grey. A malformed MTL file throws
/// `InputError`.
class MaterialLibrary {
public:
    MaterialLibrary(FileLog& log, TextureLibrary& textures) : log_(&log), textures_(&textures) {}

    /// The materials called `names`, from the `libraries` that the file `model` lists.
    std::vector<Material> materials(const std::filesystem::path& model,
                                    const std::vector<std::string>& libraries,
                                    const std::vector<std::string>& names);

    /// All the materials of one MTL file.
    const std::vector<Material>& read(const std::filesystem::path& path);

private:
    std::vector<Material> parse(const std::filesystem::path& path);

    FileLog* log_;
    TextureLibrary* textures_;
    OnceMap<std::filesystem::path, std::vector<Material>> libraries_;
};

}  // namespace undercroft
