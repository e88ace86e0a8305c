#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/frustum.h"

namespace undercroft {

/// How a vertex shader finds an instance: its slot in the pool, and its
/// chunk's offset from the camera's.
struct InstanceReference {
    std::uint32_t slot;
    std::int16_t chunk_x;
    std::int16_t chunk_z;
    bool operator==(const InstanceReference&) const = default;
};

/// Instances of one chunk, in slots that follow each other.
struct InstanceRun {
    InstanceReference first;
    std::uint32_t count;
    bool operator==(const InstanceRun&) const = default;
};

/// Finds the instances that a view can see, and the mesh to draw each with.
///
/// Near chunks are taken an instance at a time. In a far one, a piece's instances are taken
/// together wherever each would get the same answer, so a wide view costs by its chunks.
class Culler {
public:
    /// Fills `runs` mesh by mesh and from near to far, and gives each mesh's number of instances.
    void cull(const DrawContext& context, const CullView& cull_view, std::vector<InstanceRun>& runs,
              std::vector<std::size_t>& counts);

private:
    struct NearInstance {
        float distance;
        std::uint32_t order;  ///< It breaks ties, since slots depend on what was loaded before.
        InstanceReference reference;
    };

    /// What is to be drawn with one mesh.
    struct Batch {
        std::vector<NearInstance> near;
        std::vector<InstanceRun> far;
    };

    /// A chunk that a view can see some of.
    struct VisibleChunk {
        const GpuChunks::Chunk* chunk;
        glm::vec3 offset;
        float nearest_m;
        float farthest_m;
        float greatest_scale;  ///< Pixels across for a metre of radius, at those two distances.
        float least_scale;
        bool is_far;    ///< The order of its instances hardly matters.
        bool is_whole;  ///< Nothing in it needs a look of its own, but for its layer and its size.
        InstanceReference reference;  ///< Without a slot.
    };

    void trace_walls(const DrawContext& context, const CullView& cull_view);
    void sight_chunks(const DrawContext& context, const CullView& cull_view,
                      const Frustum& frustum);

    /// Returns false, and does nothing, if its instances would not all get the same answer.
    bool take_together(const DrawContext& context, const CullView& cull_view,
                       const VisibleChunk& seen, const GpuChunks::Group& group);
    void take_each(const DrawContext& context, const CullView& cull_view, const Frustum& frustum,
                   const VisibleChunk& seen, const GpuChunks::Group& group);

    OcclusionBuffer occlusion_;
    std::vector<VisibleChunk> visible_;
    std::vector<Batch> batches_;  ///< One for each mesh.
};

}  // namespace undercroft
