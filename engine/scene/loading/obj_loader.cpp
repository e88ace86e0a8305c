#include "engine/scene/loading/obj_loader.h"

#include <glm/exponential.hpp>
#include <tiny_obj_loader.h>

#include <sstream>

#include "engine/core/text.h"
#include "engine/scene/loading/read_file.h"
#include "engine/scene/loading/triangulate.h"
#include "engine/scene/loading/wavefront_text.h"

namespace undercroft {
namespace {

constexpr std::size_t file_limit_mb = 128;

struct Face {
    std::vector<tinyobj::index_t> corners;
    int material = -1;
    unsigned smoothing_group = 0;
};

struct Model {
    tinyobj::attrib_t attributes;
    std::vector<Face> faces;
};

/// Tells tinyobjloader that the materials are called "0", "1" and so on, as in the prepared text.
class NumberedMaterials final : public tinyobj::MaterialReader {
public:
    explicit NumberedMaterials(std::size_t count) : count_(static_cast<int>(count)) {}

    bool operator()(const std::string& /*file*/, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* indices, std::string* /*warnings*/,
                    std::string* /*errors*/) override {
        for (int i = 0; i < count_; ++i) {
            (*indices)[std::to_string(i)] = i;
        }
        return true;
    }

private:
    int count_;
};

Model parse(const WavefrontText& prepared, const std::string& source) {
    std::istringstream stream("mtllib numbered\n" + prepared.text);
    NumberedMaterials reader(prepared.material_names.size());
    Model model;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&model.attributes, &shapes, &materials, &warnings, &errors, &stream,
                          &reader, /*triangulate=*/false)) {
        throw InputError(source + ": " + std::string(trim(errors)));
    }

    // Some versions count a face's corners in one byte, so take the counts from our own text.
    auto size = prepared.face_sizes.begin();
    for (const tinyobj::shape_t& shape : shapes) {
        auto corner = shape.mesh.indices.begin();
        for (std::size_t i = 0; i < shape.mesh.num_face_vertices.size(); ++i, corner += *size++) {
            model.faces.push_back({{corner, corner + *size},
                                   shape.mesh.material_ids[i],
                                   shape.mesh.smoothing_group_ids[i]});
        }
    }
    if (model.faces.empty()) {
        throw InputError(source + ": the model has no faces. Export it as an OBJ mesh.");
    }
    return model;
}

glm::vec3 triple(const std::vector<float>& values, int index) {
    const std::size_t at = 3 * static_cast<std::size_t>(index);
    return {values[at], values[at + 1], values[at + 2]};
}

std::vector<glm::vec3> outline_of(const Face& face, const Model& model) {
    std::vector<glm::vec3> outline;
    outline.reserve(face.corners.size());
    for (const tinyobj::index_t& corner : face.corners) {
        outline.push_back(triple(model.attributes.vertices, corner.vertex_index));
    }
    return outline;
}

/// For each position and smoothing group, the sum of the normals of the faces that meet there.
std::map<std::pair<int, unsigned>, glm::vec3> smooth_normals(const Model& model) {
    std::map<std::pair<int, unsigned>, glm::vec3> sums;
    for (const Face& face : model.faces) {
        if (face.smoothing_group != 0) {
            const glm::vec3 normal = polygon_normal(outline_of(face, model));
            for (const tinyobj::index_t& corner : face.corners) {
                sums.try_emplace({corner.vertex_index, face.smoothing_group}, 0).first->second +=
                    normal;
            }
        }
    }
    return sums;
}

Vertex make_vertex(const tinyobj::attrib_t& attributes, const tinyobj::index_t& corner,
                   glm::vec3 computed_normal) {
    Vertex vertex{.position = triple(attributes.vertices, corner.vertex_index),
                  .normal = {0, 1, 0}};

    const bool has_normal = corner.normal_index >= 0;
    for (const glm::vec3 normal :
         {computed_normal,
          has_normal ? triple(attributes.normals, corner.normal_index) : glm::vec3(0)}) {
        if (glm::length(glm::dvec3(normal)) > 0) {
            vertex.normal = glm::normalize(glm::dvec3(normal));
        }
    }
    if (corner.texcoord_index >= 0) {
        const std::size_t at = 2 * static_cast<std::size_t>(corner.texcoord_index);
        vertex.uv = {attributes.texcoords[at], 1 - attributes.texcoords[at + 1]};
    }
    if (attributes.colors.size() == attributes.vertices.size()) {
        const glm::vec3 srgb =
            glm::clamp(triple(attributes.colors, corner.vertex_index), 0.0F, 1.0F);
        vertex.colour = glm::pow(srgb, glm::vec3(2.2F));
    }
    return vertex;
}

Mesh build_mesh(const Model& model, const std::vector<Material>& materials) {
    const auto smooth = smooth_normals(model);
    const Material no_material;

    Mesh mesh;
    std::map<std::tuple<int, int, float, float, float>, std::uint32_t> shared;
    for (const Face& face : model.faces) {
        const std::vector<glm::vec3> outline = outline_of(face, model);
        const glm::vec3 flat = polygon_normal(outline);

        std::vector<std::uint32_t> vertices;
        for (const tinyobj::index_t& corner : face.corners) {
            const auto sum = smooth.find({corner.vertex_index, face.smoothing_group});
            const Vertex vertex =
                make_vertex(model.attributes, corner, sum != smooth.end() ? sum->second : flat);
            const auto [entry, is_new] =
                shared.try_emplace({corner.vertex_index, corner.texcoord_index, vertex.normal.x,
                                    vertex.normal.y, vertex.normal.z},
                                   static_cast<std::uint32_t>(mesh.vertices.size()));
            if (is_new) {
                mesh.vertices.push_back(vertex);
            }
            vertices.push_back(entry->second);
        }

        auto& indices =
            mesh.indices_for(face.material < 0 ? no_material : materials.at(face.material));
        for (const auto& [a, b, c] : triangulate(outline)) {
            indices.insert(indices.end(), {vertices[a], vertices[b], vertices[c]});
        }
    }
    return mesh;
}

}  // namespace

Mesh load_obj(const std::filesystem::path& path, MaterialLibrary& library) {
    const WavefrontText prepared = prepare_wavefront(read_file(path, file_limit_mb), path.string());
    const Model model = parse(prepared, path.string());
    return build_mesh(
        model, library.materials(path, prepared.material_libraries, prepared.material_names));
}

}  // namespace undercroft
