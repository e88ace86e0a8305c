#pragma once

#include "engine/render/draw_context.h"

namespace undercroft {

/// The instances that one pass can see, batched by mesh. Each costs the pass eight bytes: its slot
/// in the pool and its chunk's offset from the camera's.
class DrawList {
public:
    /// Culls for each lens, and sorts near to far. It does nothing if the view and the chunks are
    /// as they were, and uploads nothing if the result is.
    void build(const DrawContext& context, std::span<const Lens> lenses);

    /// These make one `glDrawElementsInstanced` call for each mesh and material, or for each mesh.
    void draw_surfaces(const DrawContext& context, const Shader& shader) const;
    void draw_cut_outs(const DrawContext& context, const Shader& shader) const;
    void draw_halos(const DrawContext& context, const Shader& shader) const;

    /// Leaves out what glows or is cut out, and pushes depth back a little, so that no surface
    /// hides itself.
    void draw_casters(const DrawContext& context) const;

    [[nodiscard]] std::size_t size() const { return uploaded_.size(); }

private:
    struct Reference {
        std::uint32_t tag_and_slot;
        std::int16_t chunk_x;
        std::int16_t chunk_z;
        bool operator==(const Reference&) const = default;
    };

    struct Visible {
        float distance;
        std::uint32_t order;  ///< It breaks ties, since slots depend on what was loaded before.
        Reference reference;
    };

    /// All that a list depends on, besides its lenses.
    struct Subject {
        std::size_t revision = 0;
        ChunkCoord anchor;
        PieceFilter filter;
        glm::dvec3 focus{};
        float loaded_m = 0;
        bool operator==(const Subject&) const = default;
    };

    void trace_walls(const DrawContext& context, const Lens& lens);
    void gather(const DrawContext& context, const Lens& lens);
    void upload_if_changed(FrameStats& stats);

    /// Calls `visit(mesh, draw)` for each batch, where `draw(first_index, index_count)` draws it.
    template <typename Visit>
    void for_each_batch(const DrawContext& context, Visit visit) const;

    void draw_parts(const DrawContext& context, const Shader& shader,
                    std::vector<GpuKit::Part> GpuKit::GpuMesh::*parts) const;

    std::vector<std::vector<Visible>> batches_;  ///< One for each of the kit's meshes.
    Subject subject_;
    std::vector<Lens> lenses_;
    Sightlines sightlines_;
    std::vector<Reference> staged_;
    std::vector<Reference> uploaded_;
    GlBuffer buffer_;
};

}  // namespace undercroft
