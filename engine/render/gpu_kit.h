#pragma once

#include <map>
#include <vector>

#include "engine/render/gl_handle.h"
#include "engine/scene/sightlines.h"

namespace undercroft {

/// A kit's meshes and textures on the GPU. They stay there however often the level changes.
class GpuKit {
public:
    /// A material, as the shaders take it.
    struct Finish {
        glm::vec3 colour{};
        glm::vec3 emission{};
        glm::vec2 gloss{};
        bool is_flame = false;
        bool is_tinted = true;
        glm::vec2 nightly{};  ///< As shaders/emission.glsl has it.
        const GlTexture* texture = nullptr;
        bool is_two_sided = false;
    };

    struct Part {
        std::array<Finish, palette_count> finishes;
        std::size_t first_index;
        std::size_t index_count;
        float cutoff = 0;
    };

    /// One detail level of one piece.
    struct GpuMesh {
        GlVertexArray layout;
        GlBuffer vertices;
        GlBuffer indices;
        std::vector<Part> parts;
        std::vector<Part> cut_outs;
        std::vector<Part> halos;  ///< A square for each flame, as shaders/halo.vert reads it.

        /// The first indices are those of the parts that cast shadows: the solid ones that do not
        /// glow.
        std::size_t casting_indices = 0;
        float below_pixels = 0;
        glm::vec2 sway{};  ///< As shaders/surface.vert has it.
        Role role = Role::prop;
    };

    struct GpuPiece {
        Role role = Role::prop;
        Bounds extent;  ///< Of the meshes themselves, which may exceed the piece's stated bounds.
        std::size_t first_mesh = 0;
        std::size_t mesh_count = 0;
        bool is_lamp_stand = false;  ///< It carries a light, and is too slight to shade it.
        bool glows = false;
        std::vector<Blind> blinds;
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

    [[nodiscard]] bool has_cut_outs() const { return has_cut_outs_; }

    /// For what has no texture.
    [[nodiscard]] const GlTexture& white() const { return textures_.at(nullptr); }

private:
    void add_mesh(const Piece::Detail& detail, const Mesh& halos, bool is_module);
    Part add_part(const Mesh::Part& part, std::vector<std::uint32_t>& indices);
    const GlTexture& texture_for(const Image* image);

    std::vector<GpuPiece> pieces_;
    std::vector<GpuMesh> meshes_;
    std::map<const Image*, GlTexture> textures_;
    bool has_cut_outs_ = false;
};

}  // namespace undercroft
