#pragma once

#include "engine/render/culler.h"
#include "engine/render/pacer.h"

namespace undercroft {

/// The instances that one pass can see, batched by mesh. Each costs the pass eight bytes: its slot
/// in the pool and its chunk's offset from the camera's. Where a mesh has very many, a row of
/// neighbours in the pool shares one such reference.
class DrawList {
public:
    /// From this many instances of one mesh, rows save more than their draw call costs.
    static constexpr std::size_t least_for_rows = 2048;

    /// Culls, and sorts near to far. It does nothing if the view and the chunks are
    /// as they were, and uploads nothing if the result is.
    void build(const DrawContext& context, const CullView& cull_view);

    /// These make one `glDrawElementsInstanced` call for each mesh and material, or for each mesh,
    /// and another for its rows if it has any.
    void draw_surfaces(const DrawContext& context, const Shader& shader, bool is_outdoors) const;
    void draw_cut_outs(const DrawContext& context, const Shader& shader) const;
    void draw_halos(const DrawContext& context, const Shader& shader) const;

    /// Leaves out what glows or is cut out, and pushes depth back a little, so that no surface
    /// hides itself.
    void draw_casters(const DrawContext& context) const;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool has_any(const DrawContext& context, bool is_outdoors) const;

private:
    /// All that a list depends on.
    struct CacheKey {
        CullView cull_view;
        std::size_t revision = 0;
        ChunkCoord anchor;
        InstanceFilter filter;
        glm::dvec3 focus{};
        float loaded_m = 0;
        DrawMethod method;
        bool operator==(const CacheKey&) const = default;
    };

    /// One mesh's references: first those to single instances, and then those to rows.
    struct Batch {
        std::size_t singles = 0;
        std::size_t rows = 0;
    };

    void upload_references(bool is_instanced);

    /// Calls `visit(mesh, draw)` for each batch, where `draw(first_index, index_count)` draws it.
    template <typename Visit>
    void for_each_batch(const DrawContext& context, Visit visit) const;

    void draw_parts(const DrawContext& context, const Shader& shader,
                    std::vector<GpuDrawables::Part> GpuDrawables::GpuMesh::*parts,
                    std::optional<bool> is_outdoors = std::nullopt) const;

    CacheKey cache_key_;

    Culler culler_;
    std::vector<InstanceRun> found_;
    std::vector<std::size_t> found_counts_;
    std::vector<InstanceRun> uploaded_;
    std::vector<std::size_t> counts_;  ///< For each mesh.
    std::vector<Batch> batches_;       ///< The same.
    GlBuffer buffer_;
    mutable Pacer pacer_;
    std::vector<InstanceReference> references_;  ///< Kept, so that a frame allocates nothing.
};

}  // namespace undercroft
