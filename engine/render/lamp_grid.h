#pragma once

#include <set>
#include <span>

#include "engine/render/gpu_chunks.h"
#include "engine/render/lamp_pages.h"
#include "engine/scene/lighting/lit_cells.h"

namespace undercroft {

/// Whether a change to the chunk `changed` could alter what a lamp in the chunk `own` shines on.
bool may_shade(ChunkCoord changed, const Light& lamp, ChunkCoord own);

/// For each cell of each storey, the lamps that reach it, so that a pixel pays for those alone.
/// As the viewer travels, only the cells round the lamps that come and go are listed again.
class LampGrid {
public:
    struct Lamp {
        Light light;  ///< Relative to its chunk.
        LampTable::Slot slot = 0;
        std::vector<LitCell> cells;
        bool is_stale = true;  ///< Its cells and its polar shadow map are still to be worked out.
    };

    /// `changed` lists the chunks that have come, gone or been replaced.
    /// It stops tracing lamps once it has spent `allowance_ms`, and goes on at the next call. Until
    /// then a new lamp is dark. Returns whether any light has changed.
    bool update(const GpuChunks& chunks, std::span<const ChunkCoord> changed, double allowance_ms);
    void apply(const Shader& shader, ChunkCoord anchor, float seconds);

    [[nodiscard]] const std::map<ChunkCoord, std::vector<Lamp>>& lamps() const { return lamps_; }
    [[nodiscard]] LampTable& table() { return table_; }

private:
    using CellLamps = LampPages::CellLamps;

    /// Some of a chunk's cells, on some storeys.
    struct Block {
        GridRect cells;
        glm::ivec2 storeys;
    };

    void replace_lamps(ChunkCoord chunk, const GpuChunks& chunks);
    void mark_stale(std::span<const ChunkCoord> changed, const GpuChunks& chunks);

    /// Traces a few of a chunk's stale lamps, and returns whether there were any.
    bool trace_some(ChunkCoord chunk, const GpuChunks& chunks);

    void touch(ChunkCoord chunk, const Light& lamp);
    void write_touched();
    [[nodiscard]] std::vector<CellLamps> list_lamps(ChunkCoord chunk, const Block& block) const;

    std::set<ChunkCoord> stale_;           ///< The chunks that have stale lamps.
    std::map<ChunkCoord, Block> touched_;  ///< What is still to be written.

    std::map<ChunkCoord, std::vector<Lamp>> lamps_;
    LampTable table_;
    LampPages pages_;
};

}  // namespace undercroft
