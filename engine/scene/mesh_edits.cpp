#include "engine/scene/mesh_edits.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/colour.h"

namespace undercroft {
namespace {

/// Whether any patch under a rectangle of texture coordinates has a hole. The texture repeats.
bool has_hole(const Image& image, const Rect& uvs) {
    constexpr int patches = Image::patches;
    const glm::vec2 low = glm::fract(uvs.min);
    const glm::ivec2 first(low * float{patches});
    const glm::ivec2 last((low + glm::min(uvs.size(), 1.0F)) * float{patches});

    std::uint64_t columns = 0;
    for (int x = first.x; x <= last.x; ++x) {
        columns |= std::uint64_t{1} << x % patches;
    }
    for (int y = first.y; y <= last.y; ++y) {
        if ((image.holes.at(y % patches) & columns) != 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

void transform(Mesh& mesh, const glm::mat4& map) {
    const glm::dmat3 linear(map);
    const double mirror = glm::determinant(linear) < 0 ? -1 : 1;
    const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                               glm::cross(linear[0], linear[1]));
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = map * glm::vec4(vertex.position, 1);
        const glm::dvec3 normal = cofactors * glm::dvec3(vertex.normal) * mirror;
        vertex.normal = glm::length(normal) > 0 ? glm::vec3(glm::normalize(normal)) : vertex.normal;
    }
    for (Mesh::Part& part : mesh.parts) {
        for (std::size_t i = 0; mirror < 0 && i < part.indices.size(); i += 3) {
            std::swap(part.indices[i + 1], part.indices[i + 2]);
        }
    }
}

glm::vec3 stretch_for(const Mesh& mesh, glm::vec3 size) {
    const glm::vec3 natural = mesh.bounds().size();
    glm::vec3 stretch(1);
    for (int axis = 0; axis < 3; ++axis) {
        stretch[axis] = size[axis] > 0 && natural[axis] > 0 ? size[axis] / natural[axis] : 1;
    }
    return stretch;
}

void stretch_and_move(Mesh& mesh, glm::vec3 stretch, glm::vec3 offset) {
    if (stretch != glm::vec3(1) || offset != glm::vec3(0)) {
        transform(mesh,
                  {{stretch.x, 0, 0, 0}, {0, stretch.y, 0, 0}, {0, 0, stretch.z, 0}, {offset, 1}});
    }
}

void stand_up(Mesh& mesh) {
    transform(mesh, {{1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}});
}

void tidy(Mesh& mesh) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::erase_if(mesh.parts, [](const Mesh::Part& part) { return part.indices.empty(); });
    std::vector<std::uint32_t> places(mesh.vertices.size(), unused);
    std::vector<Vertex> kept;
    for (Mesh::Part& part : mesh.parts) {
        for (std::uint32_t& index : part.indices) {
            if (places[index] == unused) {
                places[index] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(mesh.vertices[index]);
            }
            index = places[index];
        }
    }
    mesh.vertices = std::move(kept);
}

void separate_cut_outs(Mesh& mesh) {
    std::vector<Mesh::Part> parts;
    for (Mesh::Part& part : mesh.parts) {
        if (part.material.cutoff == 0) {
            parts.push_back(std::move(part));
            continue;
        }
        Mesh::Part solid{part.material};
        Mesh::Part cut{part.material};
        solid.material.cutoff = 0;
        for (auto corner = part.indices.begin(); corner != part.indices.end(); corner += 3) {
            Rect uvs;
            std::for_each(corner, corner + 3,
                          [&](std::uint32_t it) { uvs.include(mesh.vertices[it].uv); });
            const bool is_cut = part.material.texture && has_hole(*part.material.texture, uvs);
            std::copy_n(corner, 3, std::back_inserter((is_cut ? cut : solid).indices));
        }
        parts.push_back(std::move(solid));
        parts.push_back(std::move(cut));
    }
    std::erase_if(parts, [](const Mesh::Part& part) { return part.indices.empty(); });
    mesh.parts = std::move(parts);
}

glm::vec3 colour_at(const Material& material, glm::vec2 uv, glm::vec3 vertex_colour) {
    if (!material.texture) {
        return material.colour * vertex_colour;
    }
    const Image& image = *material.texture;
    const glm::ivec2 size(image.width, image.height);
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1);
    const std::uint8_t* const rgba = &image.rgba[std::size_t{4} * (texel.y * size.x + texel.x)];
    const Colour colour{static_cast<std::uint32_t>(rgba[0] << 16 | rgba[1] << 8 | rgba[2])};
    return material.colour * vertex_colour * colour.linear();
}

glm::vec3 mean_colour(const Mesh& mesh) {
    glm::vec3 sum(0);
    float whole = 0;
    for (const Mesh::Part& part : mesh.parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const Vertex& a = mesh.vertices[part.indices[i]];
            const Vertex& b = mesh.vertices[part.indices[i + 1]];
            const Vertex& c = mesh.vertices[part.indices[i + 2]];
            const float area =
                glm::length(glm::cross(b.position - a.position, c.position - a.position));
            sum += area * colour_at(part.material, (a.uv + b.uv + c.uv) / 3.0F, a.colour);
            whole += area;
        }
    }
    return whole > 0 ? sum / whole : Material().colour;
}

}  // namespace undercroft
