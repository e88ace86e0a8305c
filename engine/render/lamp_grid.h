#pragma once

#include <span>

#include "engine/render/gpu_chunks.h"
#include "engine/render/lamp_table.h"
#include "engine/scene/lighting/lit_cells.h"

namespace undercroft {

/// Whether a change to the chunk `changed` could alter what a lamp in the chunk `own` shines on.
bool may_shade(ChunkCoord changed, const Light& lamp, ChunkCoord own);

/// For each cell of each storey, the lamps that reach it, so that a pixel pays for those alone.
/// shaders/lamps.glsl reads it.
///
/// The table of cells wraps round at its edges, so that as the viewer travels only the chunks that
/// come and go, and their neighbours, are written.
class LampGrid {
public:
    struct Lamp {
        Light light;  ///< Relative to its chunk.
        LampTable::Slot slot = 0;
        std::vector<LitCell> cells;
    };

    LampGrid();

    /// `changed` lists the chunks that have come, gone or been replaced.
    void update(const GpuChunks& chunks, std::span<const ChunkCoord> changed);
    void apply(const Shader& shader, ChunkCoord anchor, float seconds);

    [[nodiscard]] const std::map<ChunkCoord, std::vector<Lamp>>& lamps() const { return lamps_; }
    [[nodiscard]] LampTable& table() { return table_; }

private:
    /// A cell keeps its nearest lamps, up to this many.
    using CellLamps = std::array<LampTable::Slot, 8>;
    using ChunkLamps = std::array<CellLamps, std::size_t{chunk_cells} * chunk_cells>;

    /// Returns whether it had any, or has now.
    bool replace_lamps(ChunkCoord chunk, const GpuChunks& chunks);
    /// Returns whether any was traced.
    bool trace_lamps(ChunkCoord chunk, const GpuChunks& chunks,
                     std::span<const ChunkCoord> changed);
    bool fit_to_lamps();
    void resize(glm::ivec2 sides, glm::ivec2 storeys);
    [[nodiscard]] std::vector<ChunkLamps> list_lamps(ChunkCoord chunk) const;
    void write_cells(ChunkCoord chunk, const std::vector<ChunkLamps>& cells) const;
    [[nodiscard]] glm::ivec2 first_cell(ChunkCoord chunk) const;

    std::map<ChunkCoord, std::vector<Lamp>> lamps_;
    LampTable table_;

    glm::ivec2 sides_{};    ///< Of the table of cells, in chunks: powers of two.
    glm::ivec2 storeys_{};  ///< The lowest and the highest. Each is a layer of that table.
    ChunkRange lit_;        ///< No lamp shines outside this, so nothing there reads the table.
    GlTexture cells_;
};

}  // namespace undercroft
