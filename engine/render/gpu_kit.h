#pragma once

#include <map>
#include <vector>

#include "engine/render/gl_handle.h"
#include "engine/scene/kit.h"

namespace undercroft {

/// A kit's meshes and textures on the GPU. They stay there however often the level changes.
class GpuKit {
public:
    struct Part {
        glm::vec3 colour;
        glm::vec3 emission;
        const GlTexture* texture;
        std::size_t first_index;
        std::size_t index_count;
    };

    /// One detail level of one piece.
    struct GpuMesh {
        GlVertexArray layout;
        GlBuffer vertices;
        GlBuffer indices;
        std::vector<Part> parts;
        float below_pixels = 0;
    };

    struct GpuPiece {
        Role role = Role::prop;
        Bounds extent;  ///< Of the meshes themselves, which may exceed the piece's stated bounds.
        std::size_t first_mesh = 0;
        std::size_t mesh_count = 0;
    };

    explicit GpuKit(const Kit& kit);

    [[nodiscard]] const std::vector<GpuPiece>& pieces() const { return pieces_; }

    /// Walls come first, since they hide the most.
    [[nodiscard]] const std::vector<GpuMesh>& meshes() const { return meshes_; }

    /// The index of the mesh for a piece that looks that many pixels across.
    [[nodiscard]] std::size_t mesh_for(const GpuPiece& piece, float pixels) const {
        std::size_t mesh = piece.first_mesh + piece.mesh_count - 1;
        while (mesh > piece.first_mesh && pixels >= meshes_[mesh].below_pixels) {
            --mesh;
        }
        return mesh;
    }

private:
    void add_mesh(const Piece::Detail& detail);
    const GlTexture& texture_for(const Image* image);

    std::vector<GpuPiece> pieces_;
    std::vector<GpuMesh> meshes_;
    std::map<const Image*, GlTexture> textures_;
};

}  // namespace undercroft
