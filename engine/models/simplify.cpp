#include "engine/models/simplify.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>

#include "engine/scene/mesh_edits.h"

namespace undercroft {
namespace {

constexpr std::size_t least_triangles = 96;

/// How far each level may stray, as a share of the mesh's longest side.
constexpr std::array errors{0.006F, 0.016F, 0.04F};

/// A level that keeps more than this share of the last one's triangles is not worth its memory.
constexpr float worthwhile_share = 0.7F;
constexpr float error_pixels = 1.5F;

/// A part whose vertices are joined wherever only their normals differ. Hard edges would otherwise
/// be seams, which the simplifier keeps.
class WeldedPart {
public:
    WeldedPart(const Mesh& mesh, const Mesh::Part& part) : mesh_(mesh) {
        std::vector<Vertex> corners;
        for (const std::uint32_t index : part.indices) {
            const Vertex& vertex = mesh.vertices[index];
            corners.push_back({vertex.position + 0.0F,
                               {},
                               part.material.texture ? vertex.uv : glm::vec2(0),
                               vertex.colour});
        }
        indices_.resize(corners.size());
        originals_.resize(meshopt_generateVertexRemap(indices_.data(), nullptr, corners.size(),
                                                      corners.data(), corners.size(),
                                                      sizeof(Vertex)));
        positions_.resize(originals_.size());
        for (std::size_t i = 0; i < corners.size(); ++i) {
            positions_[indices_[i]] = corners[i].position;
            originals_[indices_[i]].push_back(part.indices[i]);
        }
    }

    /// Indices of the mesh's own vertices. `error` is in its units.
    [[nodiscard]] std::vector<std::uint32_t> simplified(float error) const {
        const float* const points = &positions_.front().x;
        const float extent = meshopt_simplifyScale(points, positions_.size(), sizeof(glm::vec3));
        std::vector<std::uint32_t> kept(indices_.size());
        kept.resize(meshopt_simplify(kept.data(), indices_.data(), indices_.size(), points,
                                     positions_.size(), sizeof(glm::vec3), 0,
                                     error / std::max(extent, error), 0, nullptr));

        // Of the vertices at each corner, take the one that faces as the new triangle does.
        for (std::size_t i = 0; i < kept.size(); i += 3) {
            const glm::vec3 first = positions_[kept[i]];
            const glm::vec3 normal =
                glm::cross(positions_[kept[i + 1]] - first, positions_[kept[i + 2]] - first);
            for (std::size_t corner = i; corner < i + 3; ++corner) {
                const std::vector<std::uint32_t>& choices = originals_[kept[corner]];
                kept[corner] = *std::max_element(
                    choices.begin(), choices.end(), [&](std::uint32_t a, std::uint32_t b) {
                        return glm::dot(mesh_.vertices[a].normal - mesh_.vertices[b].normal,
                                        normal) < 0;
                    });
            }
        }
        return kept;
    }

private:
    const Mesh& mesh_;
    std::vector<glm::vec3> positions_;
    std::vector<std::uint32_t> indices_;
    std::vector<std::vector<std::uint32_t>> originals_;
};

}  // namespace

std::vector<Lod> coarser_details(const Mesh& mesh) {
    const glm::vec3 size = mesh.bounds().size();
    const float longest = std::max({size.x, size.y, size.z});
    if (mesh.triangle_count() < least_triangles || longest <= 0) {
        return {};
    }
    std::vector<WeldedPart> welded;
    welded.reserve(mesh.parts.size());
    for (const Mesh::Part& part : mesh.parts) {
        welded.emplace_back(mesh, part);
    }

    std::vector<Lod> details;
    std::size_t last_count = mesh.triangle_count();
    for (const float error : errors) {
        Mesh coarse = mesh;
        for (std::size_t i = 0; i < welded.size(); ++i) {
            if (!mesh.parts[i].material.glows()) {
                coarse.parts[i].indices = welded[i].simplified(error * longest);
            }
        }
        const std::size_t count = coarse.triangle_count();
        if (count > 0 &&
            static_cast<float>(count) < worthwhile_share * static_cast<float>(last_count)) {
            tidy(coarse);
            details.push_back({std::move(coarse), error_pixels / error});
            last_count = count;
        }
    }
    return details;
}

}  // namespace undercroft
