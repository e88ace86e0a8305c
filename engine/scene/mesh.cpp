#include "engine/scene/mesh.h"

namespace undercroft {

Bounds Mesh::bounds() const {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.include(vertex.position);
    }
    return bounds;
}

std::size_t Mesh::triangle_count() const {
    std::size_t count = 0;
    for (const Part& part : parts) {
        count += part.indices.size() / 3;
    }
    return count;
}

double Mesh::area() const {
    double area = 0;
    for_each_triangle([&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        area += glm::length(glm::cross(b - a, c - a)) / 2;
    });
    return area;
}

Mesh::Part& Mesh::part_for(const Material& material) {
    for (Part& part : parts) {
        if (part.material == material) {
            return part;
        }
    }
    parts.push_back({material, {}});
    return parts.back();
}

void Mesh::append(const Mesh& other) {
    const auto first_vertex = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const Part& part : other.parts) {
        Part& own = part_for(part.material);
        own.repaints.insert(part.repaints.begin(), part.repaints.end());
        for (const std::uint32_t index : part.indices) {
            own.indices.push_back(first_vertex + index);
        }
    }
}

void Mesh::transform(float scale, Heading turn) {
    for (Vertex& vertex : vertices) {
        vertex.position = turn.turn(vertex.position * scale);
        vertex.normal = turn.turn(vertex.normal);
    }
}

}  // namespace undercroft
