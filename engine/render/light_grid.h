#pragma once

#include <array>
#include <span>

#include "engine/render/shader.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// For each cell of each storey, the lights that reach it, so that a pixel pays for those alone.
/// shaders/lights.glsl reads it.
///
/// The table of cells wraps round at its edges, so that as the viewer travels only the chunks that
/// come and go, and their neighbours, are written.
class LightGrid {
public:
    LightGrid();

    /// `changed` lists the chunks that have come, gone or been replaced.
    void update(const Chunks& chunks, std::span<const ChunkCoord> changed);
    void apply(const Shader& shader, ChunkCoord anchor) const;

private:
    /// A place in the table of lights. Zero is never used: it ends a cell's list.
    using Slot = std::uint16_t;

    /// A cell keeps its nearest lights, up to this many.
    using CellLights = std::array<Slot, 8>;
    using ChunkLights = std::array<CellLights, std::size_t{chunk_cells} * chunk_cells>;

    void resize(glm::ivec2 sides, glm::ivec2 storeys);
    void clear_chunk(ChunkCoord chunk);
    void fill_chunk(ChunkCoord chunk, const Chunks& chunks);
    [[nodiscard]] std::vector<ChunkLights> dark_storeys() const;
    void write_cells(ChunkCoord chunk, const std::vector<ChunkLights>& cells) const;
    Slot store(const Light& light);
    [[nodiscard]] glm::ivec2 first_cell(ChunkCoord chunk) const;

    glm::ivec2 sides_{};    ///< Of the table, in chunks: powers of two.
    glm::ivec2 storeys_{};  ///< The lowest and the highest. Each is a layer of the table.
    std::map<ChunkCoord, std::vector<Slot>> slots_by_chunk_;
    std::vector<Slot> free_slots_;
    std::vector<std::array<glm::vec4, 3>> texels_;

    GlTexture cells_;
    GlBuffer light_buffer_;
    GlTexture lights_;
};

}  // namespace undercroft
