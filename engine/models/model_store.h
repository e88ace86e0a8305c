#pragma once

#include "engine/models/material_library.h"
#include "engine/models/model.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// Whether a file's name ends as that of a model which can be read: .obj, .gltf or .glb.
bool is_model_file(const std::filesystem::path& path);

/// All that has been read for one set of models, so that a change to its manifest reads no file
/// again. Any thread may use it. Its functions throw `InputError`.
class ModelStore {
public:
    /// Some models, or one object of each, joined as they are.
    struct Selection {
        std::vector<std::filesystem::path> files;
        std::string object;

        auto operator<=>(const Selection&) const = default;
    };

    const Model& model(const std::filesystem::path& path);
    Mesh mesh(const Selection& selection);
    const std::vector<Lod>& coarser(const Selection& selection);

    FileLog log;
    TextureLibrary textures{log};
    MaterialLibrary materials{log, textures};

private:
    OnceMap<std::filesystem::path, Model> models_;
    OnceMap<Selection, std::vector<Lod>> coarser_;
};

}  // namespace undercroft
