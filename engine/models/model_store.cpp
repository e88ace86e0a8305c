#include "engine/models/model_store.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "engine/models/gltf_loader.h"
#include "engine/models/obj_loader.h"
#include "engine/models/simplify.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

bool is_gltf(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".gltf" || extension == ".glb";
}

}  // namespace

bool is_model_file(const fs::path& path) {
    return is_gltf(path) || lower_case(path.extension().string()) == ".obj";
}

const Model& ModelStore::model(const fs::path& path) {
    return models_.get(path.lexically_normal(), [&] {
        return is_gltf(path) ? load_gltf(path, textures, log) : load_obj(path, materials, log);
    });
}

Mesh ModelStore::mesh(const Selection& selection) {
    Mesh joined;
    for (const fs::path& path : selection.files) {
        const Mesh part = model(path).mesh(selection.object);
        if (part.parts.empty()) {
            std::vector<std::string> names;
            for (const Model::Object& object : model(path).objects) {
                names.push_back(object.name);
            }
            throw InputError(fmt::format("{}: it has no object {}. {}", path.string(),
                                         quote(selection.object),
                                         suggest(selection.object, names)));
        }
        joined.append(part);
    }
    return joined;
}

const std::vector<Lod>& ModelStore::coarser(const Selection& selection) {
    return coarser_.get(selection, [&] { return coarser_details(mesh(selection)); });
}

}  // namespace undercroft
