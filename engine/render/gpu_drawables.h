#pragma once

#include <map>
#include <vector>

#include "engine/render/gl_handle.h"
#include "engine/scene/drawable.h"

namespace undercroft {

/// The drawables' meshes and textures on the GPU. They stay there however often the level changes.
class GpuDrawables {
public:
    /// A material, as the shaders take it.
    struct GpuMaterial {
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
        GpuMaterial material;
        std::map<Palette, GpuMaterial> repaints;
        std::size_t first_index;
        std::size_t index_count;
        float cutoff = 0;
    };

    /// One detail level of one drawable.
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
        PieceIndex piece = 0;
    };

    /// A drawable, without its `lods`.
    struct Entry : Drawable {
        Bounds extent;  ///< Of its meshes.
        std::size_t first_mesh = 0;
        std::size_t mesh_count = 0;
        bool glows = false;
    };

    explicit GpuDrawables(std::span<const Drawable> drawables);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// In the order of their layers.
    [[nodiscard]] const std::vector<GpuMesh>& meshes() const { return meshes_; }

    /// The index of the mesh for a piece that looks that many pixels across.
    [[nodiscard]] std::size_t mesh_for(const Entry& piece, float pixels) const {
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
    void add_mesh(const Lod& lod, const Mesh& halos, const Drawable& drawable);
    Part add_part(const Mesh::Part& part, const Drawable& drawable,
                  std::vector<std::uint32_t>& indices);
    const GlTexture& texture_for(const Image* image);

    std::vector<Entry> entries_;
    std::vector<GpuMesh> meshes_;
    std::map<const Image*, GlTexture> textures_;
    bool has_cut_outs_ = false;
};

}  // namespace undercroft
