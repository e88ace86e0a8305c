#include "engine/scene/loading/material_library.h"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.h"
#include "engine/scene/loading/image_loader.h"
#include "engine/scene/loading/read_file.h"
#include "engine/scene/loading/wavefront_text.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t file_limit_mb = 4;

Image missing_texture() {
    return {2, 2, {255, 0, 255, 255, 40, 40, 40, 255, 40, 40, 40, 255, 255, 0, 255, 255}};
}

/// `mtllib a b.mtl` is either one name with a space in it or, by the format's rules, two names.
std::vector<fs::path> find_libraries(const fs::path& folder, const std::string& statement) {
    if (const auto whole = find_named_file(folder, statement)) {
        return {*whole};
    }
    std::vector<fs::path> found;
    for (const std::string_view name : split(statement, ' ')) {
        if (const auto path = find_named_file(folder, name)) {
            found.push_back(*path);
        }
    }
    return found;
}

}  // namespace

std::vector<Material> MaterialLibrary::materials(const fs::path& model,
                                                 const std::vector<std::string>& libraries,
                                                 const std::vector<std::string>& names) {
    std::vector<Material> known;
    bool all_found = true;
    for (const std::string& statement : libraries) {
        const std::vector<fs::path> paths = find_libraries(model.parent_path(), statement);
        for (const fs::path& path : paths) {
            const std::vector<Material>& loaded = read(path);
            known.insert(known.end(), loaded.begin(), loaded.end());
        }
        if (paths.empty()) {
            all_found = false;
            notices_->push_back(fmt::format("{}: its material file {} is missing; using grey.",
                                            model.string(), quote(statement)));
        }
    }

    std::vector<Material> chosen;
    for (const std::string& name : names) {
        const auto match = std::find_if(known.begin(), known.end(), [&](const Material& material) {
            return material.name == name;
        });
        chosen.push_back(match != known.end() ? *match : Material{.name = name});
        if (match == known.end() && all_found) {
            notices_->push_back(fmt::format("{}: the material {} is not defined; using grey.",
                                            model.string(), quote(name)));
        }
    }
    return chosen;
}

const std::vector<Material>& MaterialLibrary::read(const fs::path& path) {
    if (const auto known = libraries_.find(path); known != libraries_.end()) {
        return known->second;
    }

    const WavefrontText prepared = prepare_wavefront(read_file(path, file_limit_mb), path.string());
    std::istringstream stream(prepared.text);
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> parsed;
    std::string warnings;
    tinyobj::LoadMtl(&indices, &parsed, &stream, &warnings, &warnings);

    std::vector<Material> loaded;
    for (const tinyobj::material_t& source : parsed) {
        if (source.name.empty()) {
            continue;
        }
        Material& material = loaded.emplace_back();
        material.name = prepared.material_names.at(std::stoul(source.name));
        material.colour = {source.diffuse[0], source.diffuse[1], source.diffuse[2]};
        material.emission = {source.emission[0], source.emission[1], source.emission[2]};
        material.gloss = (source.specular[0] + source.specular[1] + source.specular[2]) / 3;
        material.shininess = source.shininess;
        if (!source.diffuse_texname.empty()) {
            material.texture =
                texture(path, prepared.texture_names.at(std::stoul(source.diffuse_texname)));
            // Some exporters write black for a colour that the texture replaces.
            material.colour = material.colour == glm::vec3(0) ? glm::vec3(1) : material.colour;
        }
    }
    return libraries_[path] = std::move(loaded);
}

std::shared_ptr<const Image> MaterialLibrary::texture(const fs::path& library,
                                                      const std::string& name) {
    const fs::path folder = library.parent_path();
    const fs::path path = find_named_file(folder, name).value_or(folder / name);

    std::shared_ptr<const Image>& image = textures_[path];
    if (!image) {
        try {
            image = std::make_shared<const Image>(load_image(path));
        } catch (const InputError& error) {
            notices_->push_back(fmt::format("{} Using a magenta check for this texture of {}.",
                                            error.what(), library.filename().string()));
            image = std::make_shared<const Image>(missing_texture());
        }
    }
    return image;
}

}  // namespace undercroft
