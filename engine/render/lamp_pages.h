#pragma once

#include <map>
#include <span>

#include "engine/core/coordinates.h"
#include "engine/core/grid.h"
#include "engine/render/lamp_table.h"

namespace undercroft {

/// Each cell's list of lamps, on the GPU. shaders/lamps.glsl reads it.
///
/// A page holds one storey of one chunk, and only those that are lit have one. A small directory
/// finds them. So the dark between a hilltop and the rooms far under it takes no room.
class LampPages {
public:
    /// A cell keeps its nearest lamps, up to this many.
    using CellLamps = std::array<LampTable::Slot, 8>;

    LampPages();

    /// Replaces the lists of some of a chunk's cells, row by row. Once all the pages are taken,
    /// which is 65,535 if the driver has room, a further one stays dark.
    void write(ChunkCoord chunk, int storey, const GridRect& cells,
               std::span<const CellLamps> lists);

    /// Call it after the last `write`, and before drawing.
    void publish();

    void apply(const Shader& shader, ChunkCoord anchor) const;

    [[nodiscard]] std::size_t size() const { return pages_.size(); }

private:
    /// A place in the buffer. Zero is a page that is all dark.
    using Number = SlotAllocator::Slot;

    struct Page {
        Number number = 0;
        Grid<CellLamps> lists{{GridPoint(0), GridPoint(chunk_cells)}, {}};
    };

    void fit_buffer();
    void upload_rows(const Page& page, int first, int end) const;

    std::map<std::pair<ChunkCoord, int>, Page> pages_;  ///< By chunk and storey.
    SlotAllocator numbers_;

    bool is_published_ = true;
    ChunkCoord first_chunk_;
    int first_storey_ = 0;
    glm::ivec3 counts_{};  ///< The directory's size: in chunks along X and Z, and in storeys.

    DataTexture lists_{TextureUnit::lamp_cells, DataTexture::four_words};
    DataTexture directory_{TextureUnit::lamp_pages, DataTexture::one_short};
};

}  // namespace undercroft
