#pragma once

#include "engine/render/draw_context.h"
#include "engine/render/pacer.h"

namespace undercroft {

/// The chunks of land that one pass can see, each drawn as an instance of a shared, indexed grid.
///
/// There is a grid for each level of detail, with half the squares a side of the one before.
/// shaders/ground.vert slides vertices from one level to the next by their own distance, so the
/// level that is chosen for a chunk saves work, and changes nothing that is seen.
class GroundList {
public:
    GroundList();

    /// Each has ground.vert for its vertex stage, and has been given its other uniforms.
    struct Shaders {
        const Shader& general;
        const Shader& dry;  ///< For the chunks that have no sea and no shaft.
    };

    /// The land is drawn `sunk_m` too low.
    void draw(const DrawContext& context, const CullView& cull_view, Shaders shaders,
              float sunk_m = 0);

    /// Up to that distance, no vertex slides out of a block of this many squares a side.
    [[nodiscard]] static int sliding_block(const CullView& cull_view, float distance);

private:
    static constexpr std::size_t levels = 5;

    /// The grids, and then the cut sides in the order of `grid_steps`.
    static constexpr std::size_t part_count = levels + grid_steps.size();

    struct Part {
        std::size_t first_index = 0;
        std::size_t index_count = 0;
    };

    /// A chunk, counted from the camera's, and its last sample.
    using Reference = std::array<std::int16_t, 4>;

    void gather(const DrawContext& context, const CullView& cull_view);

    std::array<Part, part_count> parts_;
    /// Two for each part: the dry chunks, and then the rest.
    std::array<std::vector<std::pair<float, Reference>>, 2 * part_count> batches_;
    std::vector<Reference> staged_;
    std::vector<Reference> uploaded_;

    GlVertexArray layout_;
    GlBuffer vertices_;
    GlBuffer indices_;
    GlBuffer references_;
    mutable Pacer pacer_;
};

}  // namespace undercroft
