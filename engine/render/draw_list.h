#pragma once

#include "engine/render/draw_context.h"

namespace undercroft {

/// The instances that one pass can see, batched by mesh. Each costs the pass eight bytes: its slot
/// in the pool and its chunk's offset from the camera's.
class DrawList {
public:
    /// Culls for each lens, and sorts near to far. Nothing is uploaded if the result is the same as
    /// last time.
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
        Reference reference;
    };

    void gather(const DrawContext& context, const Lens& lens);
    void upload_if_changed();

    /// Calls `visit(mesh, draw)` for each batch, where `draw(first_index, index_count)` draws it.
    template <typename Visit>
    void for_each_batch(const DrawContext& context, Visit visit) const;

    void draw_parts(const DrawContext& context, const Shader& shader,
                    std::vector<GpuKit::Part> GpuKit::GpuMesh::*parts) const;

    std::vector<std::vector<Visible>> batches_;  ///< One for each of the kit's meshes.
    std::vector<Reference> staged_;
    std::vector<Reference> uploaded_;
    GlBuffer buffer_;
};

}  // namespace undercroft
