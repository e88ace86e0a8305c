#pragma once

#include <optional>
#include <span>

#include "engine/render/shader.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// The resident chunks' land, in three textures that shaders/ground_samples.glsl reads. A chunk's
/// slot is its coordinates wrapped round, so a shader finds any place without a table.
class GpuGround {
public:
    static constexpr int block_squares = 4;
    static constexpr int blocks = ground_squares / block_squares;  ///< Along a chunk's side.

    /// One chunk's land.
    struct Patch {
        Bounds bounds;
        GridPoint last_sample;
        std::array<bool, grid_steps.size()> is_cut;  ///< No land lies beyond that side.

        /// The lowest sample of each block, row by row. Nothing if the land has a hole or an edge.
        std::optional<std::array<float, std::size_t{blocks} * blocks>> lows;
    };

    /// `changed` lists the chunks that have come, gone or been replaced. Throws `RunError`.
    void update(const Chunks& chunks, std::span<const ChunkCoord> changed);

    /// Binds the textures, and sets the uniforms of shaders/ground_samples.glsl. There must be
    /// land.
    void apply(const Shader& shader, ChunkCoord anchor) const;

    [[nodiscard]] const FlatMap<ChunkCoord, Patch>& patches() const { return patches_; }

    /// The nearest to a chunk, and relative to it.
    [[nodiscard]] std::optional<Shaft> shaft_near(ChunkCoord anchor) const;

    /// Nothing if there is no land.
    [[nodiscard]] std::optional<float> sea_level() const { return sea_level_; }

private:
    void note(ChunkCoord chunk, const Ground* ground);
    void find_cuts(ChunkCoord chunk);
    void allocate(int slots);
    void store(ChunkCoord chunk, const Ground& ground) const;
    [[nodiscard]] GridPoint slot_of(ChunkCoord chunk) const;

    int slots_ = 0;  ///< Along each side.
    GlTexture shape_;
    GlTexture turf_;
    GlTexture bare_;

    FlatMap<ChunkCoord, Patch> patches_;
    std::map<ChunkCoord, Shaft> shafts_;
    ChunkCoord first_;
    Bounds extent_;  ///< Relative to `first_`.
    std::optional<float> sea_level_;
};

}  // namespace undercroft
