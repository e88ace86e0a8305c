#include "engine/models/material_library.h"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.h"
#include "engine/models/wavefront_text.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t file_limit_mb = 4;

/// In a file whose colours run from 0 to 255, one within 1 is taken as the format has it: a white
/// that was left as it was is likelier than a black so deep.
glm::vec3 as_shares(glm::vec3 colour, bool is_in_bytes) {
    return is_in_bytes && std::max({colour.r, colour.g, colour.b}) > 1
               ? glm::min(colour / 255.0F, 1.0F)
               : colour;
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
            log_->watch(model.parent_path() / statement);
            log_->note(fmt::format("{}: its material file {} is missing; using grey.",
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
            log_->note(fmt::format("{}: the material {} is not defined; using grey.",
                                   model.string(), quote(name)));
        }
    }
    return chosen;
}

const std::vector<Material>& MaterialLibrary::read(const fs::path& path) {
    return libraries_.get(path, [&] { return parse(path); });
}

std::vector<Material> MaterialLibrary::parse(const fs::path& path) {
    const WavefrontText prepared =
        prepare_wavefront(log_->read(path, file_limit_mb), path.string());
    std::istringstream stream(prepared.text);
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> parsed;
    std::string warnings;
    tinyobj::LoadMtl(&indices, &parsed, &stream, &warnings, &warnings);

    const auto name_of = [&](const std::string& number) {
        return number.empty() ? number : prepared.texture_names.at(std::stoul(number));
    };
    const bool is_in_bytes =
        std::any_of(parsed.begin(), parsed.end(),
                    [](const tinyobj::material_t& it) { return are_colours_in_bytes(it.diffuse); });
    if (is_in_bytes) {
        log_->note(path.string() + ": its colours are taken to run from 0 to 255.");
    }

    std::vector<Material> loaded;
    for (const tinyobj::material_t& source : parsed) {
        if (source.name.empty()) {
            continue;
        }
        Material& material = loaded.emplace_back();
        material.name = prepared.material_names.at(std::stoul(source.name));
        const auto colour_of = [&](std::span<const float> it) {
            return as_shares({it[0], it[1], it[2]}, is_in_bytes);
        };
        const glm::vec3 specular = colour_of(source.specular);
        material.colour = colour_of(source.diffuse);
        material.emission = colour_of(source.emission);
        material.gloss = (specular.r + specular.g + specular.b) / 3;
        material.shininess = source.shininess;
        material.texture =
            textures_->named(path, name_of(source.diffuse_texname), name_of(source.alpha_texname));
        if (material.texture) {
            // Some exporters write black for a colour that the texture replaces.
            material.colour = material.colour == glm::vec3(0) ? glm::vec3(1) : material.colour;
            material.cutoff = 0.5F;
        }
    }
    return loaded;
}

}  // namespace undercroft
