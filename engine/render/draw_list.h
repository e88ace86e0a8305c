#pragma once

#include "engine/render/frame_view.h"
#include "engine/render/gpu_chunks.h"
#include "engine/render/shader.h"

namespace undercroft {

/// The instances that one pass can see, batched by mesh. Each costs the pass eight bytes: its slot
/// in the pool and its chunk's offset from the camera's.
class DrawList {
public:
    enum class Materials { used, ignored };

    /// Culls against `clip` and sorts near to far. The detail level always follows the frame's own
    /// camera, so that a piece's shadow is cast by the mesh that is seen. Nothing is uploaded if
    /// the result is the same as last time.
    void build(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view,
               const glm::mat4& clip);

    /// One `glDrawElementsInstanced` for each mesh and material, or for each mesh alone.
    void draw(const GpuKit& kit, const Shader& shader, Materials materials,
              FrameStats& stats) const;

    [[nodiscard]] std::size_t size() const { return uploaded_.size(); }

private:
    struct Reference {
        std::uint32_t slot;
        std::int16_t chunk_x;
        std::int16_t chunk_z;
        bool operator==(const Reference&) const = default;
    };

    struct Visible {
        float distance;
        Reference reference;
    };

    void upload_if_changed();

    std::vector<std::vector<Visible>> batches_;  ///< One for each of the kit's meshes.
    std::vector<Reference> staged_;
    std::vector<Reference> uploaded_;
    GlBuffer buffer_;
};

}  // namespace undercroft
