#include "engine/models/obj_loader.h"

#include <glm/exponential.hpp>
#include <tiny_obj_loader.h>

#include <sstream>

#include "engine/core/text.h"
#include "engine/models/triangulate.h"
#include "engine/models/wavefront_text.h"
#include "engine/scene/mesh_edits.h"

namespace undercroft {
namespace {

struct Face {
    std::vector<tinyobj::index_t> corners;
    int material = -1;
    unsigned smoothing_group = 0;
};

using SmoothNormals = std::map<std::pair<int, unsigned>, glm::vec3>;

struct Parsed {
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

Parsed parse(const WavefrontText& prepared, const std::string& source) {
    std::istringstream stream("mtllib numbered\n" + prepared.text);
    NumberedMaterials reader(prepared.material_names.size());
    Parsed model;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&model.attributes, &shapes, &materials, &warnings, &errors, &stream,
                          &reader, /*triangulate=*/false)) {
        throw InputError(source + ": " + std::string(trim(errors)));
    }

    if (std::vector<float>& colours = model.attributes.colors; are_colours_in_bytes(colours)) {
        std::transform(colours.begin(), colours.end(), colours.begin(),
                       [](float it) { return it / 255; });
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

std::vector<glm::vec3> outline_of(const Face& face, const Parsed& model) {
    std::vector<glm::vec3> outline;
    outline.reserve(face.corners.size());
    for (const tinyobj::index_t& corner : face.corners) {
        outline.push_back(triple(model.attributes.vertices, corner.vertex_index));
    }
    return outline;
}

/// For each position and smoothing group, the sum of the normals of the faces that meet there.
SmoothNormals smooth_normals(const Parsed& model) {
    SmoothNormals sums;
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

    const bool has_normal = corner.normal_index >= 0 && !attributes.normals.empty();
    for (const glm::vec3 normal :
         {computed_normal,
          has_normal ? triple(attributes.normals, corner.normal_index) : glm::vec3(0)}) {
        if (glm::length(glm::dvec3(normal)) > 0) {
            vertex.normal = glm::normalize(glm::dvec3(normal));
        }
    }
    if (corner.texcoord_index >= 0 && !attributes.texcoords.empty()) {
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

Mesh build_mesh(const Parsed& model, std::span<const Face> faces, const SmoothNormals& smooth,
                const std::vector<Material>& materials) {
    const Material no_material;

    Mesh mesh;
    std::map<std::tuple<int, int, float, float, float>, std::uint32_t> shared;
    for (const Face& face : faces) {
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
    separate_cut_outs(mesh);

    // The format cannot say which faces have two sides. Leaves and bars do.
    for (Mesh::Part& part : mesh.parts) {
        part.material.is_two_sided = part.material.cutoff > 0;
    }
    return mesh;
}

}  // namespace

Model load_obj(const std::filesystem::path& path, MaterialLibrary& library, FileLog& log) {
    const WavefrontText prepared = prepare_wavefront(log.read(path, model_limit_mb), path.string());
    log.spend_triangles(prepared.triangles, path.string());
    const Parsed parsed = parse(prepared, path.string());
    const SmoothNormals smooth = smooth_normals(parsed);
    const std::vector<Material> materials =
        library.materials(path, prepared.material_libraries, prepared.material_names);

    Model model;
    for (auto object = prepared.objects.begin(); object != prepared.objects.end(); ++object) {
        const std::size_t end =
            object + 1 == prepared.objects.end() ? parsed.faces.size() : object[1].first_face;
        const auto faces = std::span(parsed.faces).first(end).subspan(object->first_face);
        if (!faces.empty()) {
            model.objects.push_back({object->name, build_mesh(parsed, faces, smooth, materials)});
        }
    }
    return model;
}

}  // namespace undercroft
