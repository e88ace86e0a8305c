#include "engine/models/gltf_loader.h"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "engine/models/gltf_file.h"
#include "engine/scene/mesh_edits.h"

namespace undercroft {
namespace {

constexpr int max_node_depth = 64;
constexpr float max_gltf_coordinate = 1e9F;

/// The first numbers of a list, and `otherwise` for those that it lacks.
glm::vec4 vector_of(const std::vector<double>& numbers, glm::vec4 otherwise) {
    for (std::size_t i = 0; i < std::min<std::size_t>(numbers.size(), 4); ++i) {
        otherwise[static_cast<int>(i)] = static_cast<float>(numbers[i]);
    }
    return otherwise;
}

glm::vec4 vector_of(const tinygltf::Value& record, const char* key, glm::vec4 otherwise) {
    if (!record.Has(key)) {
        return otherwise;
    }
    const tinygltf::Value& given = record.Get(key);
    std::vector<double> numbers(given.IsNumber() ? 1 : 0, given.GetNumberAsDouble());
    for (std::size_t i = 0; i < given.ArrayLen(); ++i) {
        numbers.push_back(given.Get(static_cast<int>(i)).GetNumberAsDouble());
    }
    return vector_of(numbers, otherwise);
}

tinygltf::Value extension_of(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : tinygltf::Value();
}

glm::mat4 matrix_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::mat4(glm::make_mat4(node.matrix.data()));
    }
    const glm::vec4 turn = vector_of(node.rotation, {0, 0, 0, 1});
    const glm::vec4 scale = vector_of(node.scale, glm::vec4(1));
    const glm::mat4 axes =
        glm::mat4_cast(glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z)));
    return {axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z,
            glm::vec4(glm::vec3(vector_of(node.translation, {})), 1)};
}

std::string without_percents(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char letter = uri[i];
        if (letter == '%' && i + 2 < uri.size() &&
            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, letter, 16).ec == std::errc()) {
            i += 2;
        }
        name += static_cast<char>(letter);
    }
    return name;
}

/// Turns a strip or a fan into a list.
std::vector<std::uint32_t> triangles_of(std::vector<std::uint32_t> corners, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            list.insert(list.end(), {corners[0], corners[i + 1], corners[i + 2]});
        } else {
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
        }
    }
    return list;
}

void flatten_normals(Mesh& mesh) {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t>& indices = mesh.parts.front().indices;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return glm::dvec3(mesh.vertices[indices[i + k]].position);
        };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t k = i; k < i + 3; ++k) {
            vertices.push_back(mesh.vertices[indices[k]]);
            vertices.back().normal =
                glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
        }
    }
    std::iota(indices.begin(), indices.end(), 0);
    mesh.vertices = std::move(vertices);
}

/// Returns the numbers that occur, and makes each index a place in that list.
std::vector<std::uint32_t> renumber(std::vector<std::uint32_t>& indices) {
    std::vector<std::uint32_t> used = indices;
    std::sort(used.begin(), used.end());
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (std::uint32_t& index : indices) {
        index = std::lower_bound(used.begin(), used.end(), index) - used.begin();
    }
    return used;
}

class SceneReader {
public:
    SceneReader(const GltfFile& file, TextureLibrary& textures, FileLog& log)
        : file_(file),
          root_(file.root()),
          textures_(textures),
          log_(log),
          is_visited_(root_.nodes.size()) {}

    Model read() {
        if (root_.materials.size() > max_model_materials) {
            file_.fail(fmt::format("more than the limit of {} materials.", max_model_materials));
        }

        // Exporters wrap a scene in empty nodes, which turn it and name nothing.
        std::vector<int> tops = top_nodes();
        glm::mat4 above(1);
        while (tops.size() == 1 && node(tops[0]).mesh < 0 && !node(tops[0]).children.empty()) {
            above *= matrix_of(visit(tops[0]));
            tops = node(tops[0]).children;
        }

        Model model;
        for (const int top : tops) {
            Model::Object object{node(top).name};
            add_node(top, above, 0, object.mesh);
            if (!object.mesh.parts.empty()) {
                model.objects.push_back(std::move(object));
            }
        }
        if (model.objects.empty()) {
            file_.fail("the model has no faces. Export it with a mesh of triangles.");
        }
        return model;
    }

private:
    [[nodiscard]] const tinygltf::Node& node(int index) const {
        return file_.item(root_.nodes, index, "node");
    }

    const tinygltf::Node& visit(int index) {
        const tinygltf::Node& found = node(index);
        if (is_visited_[index]) {
            file_.fail(fmt::format("node {} has two parents, or is its own ancestor.", index));
        }
        is_visited_[index] = true;
        return found;
    }

    [[nodiscard]] std::vector<int> top_nodes() const {
        if (!root_.scenes.empty()) {
            return file_.item(root_.scenes, std::max(root_.defaultScene, 0), "scene").nodes;
        }
        std::vector<int> tops(root_.nodes.size());
        std::iota(tops.begin(), tops.end(), 0);
        for (const tinygltf::Node& parent : root_.nodes) {
            for (const int child : parent.children) {
                std::ignore = node(child);
                tops[child] = -1;
            }
        }
        std::erase(tops, -1);
        return tops;
    }

    void add_node(int index, const glm::mat4& above, int depth, Mesh& whole) {
        if (depth > max_node_depth) {
            file_.fail(
                fmt::format("its nodes are nested deeper than the limit of {}.", max_node_depth));
        }
        const tinygltf::Node& here = visit(index);
        const glm::mat4 place = above * matrix_of(here);
        if (here.mesh >= 0) {
            for (const tinygltf::Primitive& primitive :
                 file_.item(root_.meshes, here.mesh, "mesh").primitives) {
                Mesh mesh = read_primitive(primitive);
                transform(mesh, place);
                if (!std::all_of(mesh.vertices.begin(), mesh.vertices.end(), [](const Vertex& it) {
                        return glm::length(it.position) < max_gltf_coordinate;
                    })) {
                    file_.fail(fmt::format("node {} lies more than 1e9 from the origin.", index));
                }
                whole.append(mesh);
            }
        }
        for (const int child : here.children) {
            add_node(child, place, depth + 1, whole);
        }
    }

    Mesh read_primitive(const tinygltf::Primitive& primitive) {
        const int mode = primitive.mode < 0 ? TINYGLTF_MODE_TRIANGLES : primitive.mode;
        const auto positions = primitive.attributes.find("POSITION");
        if (mode < TINYGLTF_MODE_TRIANGLES || positions == primitive.attributes.end()) {
            return {};
        }
        const std::size_t corners =
            file_
                .item(root_.accessors,
                      primitive.indices >= 0 ? primitive.indices : positions->second, "accessor")
                .count;
        const std::size_t count = mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners;
        if (count > max_model_triangles || (triangles_ += count) > max_model_triangles) {
            file_.fail(fmt::format("more than the limit of {} triangles.", max_model_triangles));
        }
        log_.spend_triangles(count, file_.path().string());

        const tinygltf::Material* const material =
            primitive.material >= 0 ? &file_.item(root_.materials, primitive.material, "material")
                                    : nullptr;
        Mesh mesh;
        std::vector<std::uint32_t> indices =
            read_indices(primitive, attribute("POSITION", positions->second).size());
        mesh.vertices =
            read_vertices(primitive, renumber(indices),
                          material != nullptr ? material->pbrMetallicRoughness.baseColorTexture
                                              : tinygltf::TextureInfo());
        mesh.parts.push_back({material != nullptr ? read_material(*material) : Material(),
                              triangles_of(indices, mode)});
        if (material == nullptr && primitive.attributes.contains("COLOR_0")) {
            mesh.parts.front().material.colour = glm::vec3(1);
        }
        if (std::any_of(mesh.vertices.begin(), mesh.vertices.end(),
                        [](const Vertex& it) { return it.normal == glm::vec3(0); })) {
            flatten_normals(mesh);
        }
        separate_cut_outs(mesh);
        tidy(mesh);
        return mesh;
    }

    [[nodiscard]] std::vector<std::uint32_t> read_indices(const tinygltf::Primitive& primitive,
                                                          std::size_t vertices) const {
        std::vector<std::uint32_t> indices;
        if (primitive.indices < 0) {
            indices.resize(vertices);
            std::iota(indices.begin(), indices.end(), 0);
            return indices;
        }
        for (const glm::dvec4& index : file_.read(primitive.indices)) {
            if (index.x < 0 || index.x >= static_cast<double>(vertices)) {
                file_.fail(
                    fmt::format("a face uses vertex {}, but its mesh has only {}, counted from 0.",
                                index.x, vertices));
            }
            indices.push_back(static_cast<std::uint32_t>(index.x));
        }
        return indices;
    }

    /// Primitives often share their attributes, and each uses a few of the elements.
    const std::vector<glm::dvec4>& attribute(const std::string& name, int accessor) {
        auto& [last, elements] = last_read_[name];
        if (elements.empty() || last != accessor) {
            elements = file_.read(accessor);
            last = accessor;
        }
        return elements;
    }

    std::vector<Vertex> read_vertices(const tinygltf::Primitive& primitive,
                                      const std::vector<std::uint32_t>& used,
                                      const tinygltf::TextureInfo& texture) {
        const std::size_t count = attribute("POSITION", primitive.attributes.at("POSITION")).size();
        std::vector<Vertex> vertices(used.size());
        const auto fill = [&](const std::string& name, auto set) {
            if (const auto found = primitive.attributes.find(name);
                found != primitive.attributes.end()) {
                const std::vector<glm::dvec4>& elements = attribute(name, found->second);
                if (elements.size() != count) {
                    file_.fail(fmt::format("a mesh has {} positions, but {} of {}.", count,
                                           elements.size(), name));
                }
                for (std::size_t i = 0; i < used.size(); ++i) {
                    set(vertices[i], glm::vec3(elements[used[i]]));
                }
            }
        };

        const tinygltf::Value moved = extension_of(texture.extensions, "KHR_texture_transform");
        const glm::vec2 offset = vector_of(moved, "offset", {});
        const glm::vec2 scale = vector_of(moved, "scale", glm::vec4(1));
        const Heading turn = Heading::from_yaw(glm::degrees(vector_of(moved, "rotation", {}).x));
        fill("POSITION", [](Vertex& vertex, glm::vec3 position) { vertex.position = position; });
        fill("NORMAL", [](Vertex& vertex, glm::vec3 normal) { vertex.normal = normal; });
        fill("COLOR_0", [](Vertex& vertex, glm::vec3 colour) {
            vertex.colour = glm::clamp(colour, 0.0F, 1.0F);
        });
        fill(fmt::format("TEXCOORD_{}", texture.texCoord), [&](Vertex& vertex, glm::vec2 uv) {
            vertex.uv = glm::clamp(offset + turn.turn(scale * uv), -max_gltf_coordinate,
                                   max_gltf_coordinate);
        });
        return vertices;
    }

    Material read_material(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
        const float roughness = std::clamp(static_cast<float>(surface.roughnessFactor), 0.1F, 1.0F);
        const float strength =
            vector_of(extension_of(source.extensions, "KHR_materials_emissive_strength"),
                      "emissiveStrength", glm::vec4(1))
                .x;

        // What glows through a texture glows only in places, which one colour cannot show.
        const bool glows_evenly = source.emissiveTexture.index < 0;
        const float cutoff =
            source.alphaMode == "MASK" ? static_cast<float>(source.alphaCutoff) : 0.5F;
        return {
            .name = source.name,
            .colour = glm::clamp(vector_of(surface.baseColorFactor, glm::vec4(1)), 0.0F, 1.0F),
            .emission = glm::clamp(
                vector_of(source.emissiveFactor, {}) * (glows_evenly ? strength : 0), 0.0F, 100.0F),
            .texture = surface.baseColorTexture.index >= 0
                           ? read_texture(surface.baseColorTexture.index)
                           : nullptr,
            .gloss = (1 - roughness) * (1 - roughness),
            .shininess = 2 / (roughness * roughness * roughness * roughness) - 1,
            .cutoff = source.alphaMode == "OPAQUE" ? 0 : std::clamp(cutoff, 0.0F, 1.0F),
            .is_two_sided = source.doubleSided};
    }

    TextureLibrary::Texture read_texture(int index) {
        const int source = file_.item(root_.textures, index, "texture").source;
        TextureLibrary::Texture& texture = images_[source];
        if (!texture && source < 0) {
            texture = textures_.embedded(file_.path(), {});
        } else if (!texture) {
            const tinygltf::Image& image = file_.item(root_.images, source, "image");
            texture = image.bufferView >= 0 || !image.image.empty()
                          ? textures_.embedded(file_.path(), bytes_of(image))
                          : textures_.named(file_.path(), without_percents(image.uri));
        }
        return texture;
    }

    [[nodiscard]] std::string_view bytes_of(const tinygltf::Image& image) const {
        const auto text_of = [](const std::vector<unsigned char>& data) {
            return std::string_view(reinterpret_cast<const char*>(data.data()), data.size());
        };
        if (image.bufferView < 0) {
            return text_of(image.image);
        }
        const tinygltf::BufferView& view =
            file_.item(root_.bufferViews, image.bufferView, "buffer view");
        const std::string_view all = text_of(file_.item(root_.buffers, view.buffer, "buffer").data);
        return all.substr(std::min(view.byteOffset, all.size()), view.byteLength);
    }

    const GltfFile& file_;
    const tinygltf::Model& root_;
    TextureLibrary& textures_;
    FileLog& log_;
    std::vector<bool> is_visited_;
    std::map<std::string, std::pair<int, std::vector<glm::dvec4>>> last_read_;
    std::map<int, TextureLibrary::Texture> images_;
    std::size_t triangles_ = 0;
};

}  // namespace

Model load_gltf(const std::filesystem::path& path, TextureLibrary& textures, FileLog& log) {
    const GltfFile file(path, log);
    return SceneReader(file, textures, log).read();
}

}  // namespace undercroft
