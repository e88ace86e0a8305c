#include "engine/render/lamp_grid.h"

#include <algorithm>
#include <bit>
#include <set>

namespace undercroft {
namespace {

constexpr int least_side_chunks = 8;

/// How far a piece that stops light may stick out of its chunk.
constexpr float overhang_m = 6;

/// One lamp that reaches one cell.
struct Reach {
    int cell;
    float distance;
    std::size_t order;  ///< It breaks ties, since slots depend on what was loaded before.
    LampTable::Slot slot;
    const LitCell* lit;

    bool operator<(const Reach& other) const {
        return std::tie(cell, distance, order) < std::tie(other.cell, other.distance, other.order);
    }
};

std::set<ChunkCoord> with_neighbours(std::span<const ChunkCoord> chunks) {
    std::set<ChunkCoord> all;
    for (const ChunkCoord chunk : chunks) {
        const std::vector<ChunkCoord> around = ChunkRange::around(chunk, 1).chunks();
        all.insert(around.begin(), around.end());
    }
    return all;
}

Rect area_of(const Light& lamp) {
    return Rect{on_plan(lamp.position), on_plan(lamp.position)}.grown(lamp.radius);
}

}  // namespace

bool may_shade(ChunkCoord changed, const Light& lamp, ChunkCoord own) {
    const glm::vec2 corner = on_plan(changed.offset_from(own));
    return Rect{corner, corner + chunk_size_m}.grown(overhang_m).meets(area_of(lamp));
}

LampGrid::LampGrid() {
    resize(glm::ivec2(least_side_chunks), {0, 0});
}

void LampGrid::update(const GpuChunks& chunks, std::span<const ChunkCoord> changed) {
    std::vector<ChunkCoord> sorted(changed.begin(), changed.end());
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());

    for (const ChunkCoord chunk : sorted) {
        replace_lamps(chunk, chunks);
    }
    std::set<ChunkCoord> stale = with_neighbours(sorted);
    for (const ChunkCoord chunk : stale) {
        trace_lamps(chunk, chunks, sorted);
    }

    if (fit_to(chunks)) {
        sorted.clear();
        for (const auto& [chunk, lamps] : lamps_) {
            sorted.push_back(chunk);
        }
        stale = with_neighbours(sorted);
    }

    // A chunk that has gone may share its place in the table with one that is here, which wins.
    const std::optional<ChunkRange> live =
        chunks.chunks().empty() ? std::nullopt : std::optional(range_of(chunks.chunks()).padded(1));
    for (const ChunkCoord chunk : stale) {
        ChunkCoord owner = chunk;
        if (live) {
            owner = {live->first.x + ((chunk.x - live->first.x) & (sides_.x - 1)),
                     live->first.z + ((chunk.z - live->first.z) & (sides_.y - 1))};
        }
        write_cells(owner, list_lamps(owner));
    }
}

void LampGrid::apply(const Shader& shader, ChunkCoord anchor, float seconds) {
    table_.apply(shader, seconds);
    bind_texture(TextureUnit::lamp_cells, GL_TEXTURE_2D_ARRAY, cells_);
    shader.set("u_lamp_origin", glm::vec3(first_cell(anchor), -storeys_.x));
    shader.set("u_lamp_sizes", glm::vec3(cell_size_m, chunk_size_m, storey_height_m));
}

void LampGrid::replace_lamps(ChunkCoord chunk, const GpuChunks& chunks) {
    if (const auto old = lamps_.extract(chunk)) {
        for (const Lamp& lamp : old.mapped()) {
            table_.release(lamp.slot);
        }
    }
    if (const auto found = chunks.chunks().find(chunk); found != chunks.chunks().end()) {
        for (const Light& light : found->second.scene->lights) {
            if (const LampTable::Slot slot = table_.take(); slot != 0) {
                lamps_[chunk].push_back({light, slot});
            }
        }
    }
}

/// Works out again what each of a chunk's lamps sees, if a changed chunk is within its reach.
void LampGrid::trace_lamps(ChunkCoord chunk, const GpuChunks& chunks,
                           std::span<const ChunkCoord> changed) {
    const auto found = lamps_.find(chunk);
    if (found == lamps_.end()) {
        return;
    }
    std::vector<ChunkCoord> near = ChunkRange::around(chunk, 1).chunks();
    std::erase_if(near, [&](ChunkCoord it) {
        return !std::binary_search(changed.begin(), changed.end(), it);
    });

    std::vector<Lamp*> stale;
    Rect area;
    for (Lamp& lamp : found->second) {
        const auto shades = [&](ChunkCoord it) { return may_shade(it, lamp.light, chunk); };
        if (lamp.cells.empty() || std::any_of(near.begin(), near.end(), shades)) {
            stale.push_back(&lamp);
            area.include(area_of(lamp.light));
        }
    }
    if (stale.empty()) {
        return;
    }

    const Masonry masonry = chunks.masonry_near(chunk, area.grown(cell_size_m));
    const FloorCover cover(GridRect::under(area, cell_size_m), masonry.decks);
    for (Lamp* lamp : stale) {
        const Horizon horizon(lamp->light, masonry.occluders);
        lamp->cells = cover.cells_lit_by(lamp->light, horizon);
        table_.write(lamp->slot, lamp->light, horizon);
    }
}

/// Makes the table wide enough that no two of the chunks, or their neighbours, wrap onto each
/// other, and just tall enough for all that is in them and the bedrock under that. Returns whether
/// that emptied it.
bool LampGrid::fit_to(const GpuChunks& chunks) {
    if (lamps_.empty()) {
        return false;
    }
    const ChunkRange range = range_of(chunks.chunks()).padded(1);
    const glm::ivec2 sides(std::bit_ceil(static_cast<unsigned>(range.width())),
                           std::bit_ceil(static_cast<unsigned>(range.depth())));
    const Bounds extent = chunks.extent_from(range.first);
    const glm::ivec2 storeys(storey_at(extent.min.y - 1), storey_at(extent.max.y));
    if (glm::max(sides_, sides) == sides_ && storeys == storeys_) {
        return false;
    }
    resize(glm::max(sides_, sides), storeys);
    return true;
}

void LampGrid::resize(glm::ivec2 sides, glm::ivec2 storeys) {
    sides_ = sides;
    storeys_ = storeys;

    const glm::ivec2 size = sides * chunk_cells;
    const int layers = storeys.y - storeys.x + 1;
    bind_texture(TextureUnit::lamp_cells, GL_TEXTURE_2D_ARRAY, cells_);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32UI, size.x, size.y, layers, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, nullptr);
    set_filter(GL_TEXTURE_2D_ARRAY, GL_NEAREST);

    const std::vector<CellLamps> dark(static_cast<std::size_t>(size.x * size.y));
    for (int layer = 0; layer < layers; ++layer) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, size.x, size.y, 1, GL_RGBA_INTEGER,
                        GL_UNSIGNED_INT, dark.data());
    }
}

/// For each storey and cell of a chunk. Its neighbours' lamps count too; none reaches further.
std::vector<LampGrid::ChunkLamps> LampGrid::list_lamps(ChunkCoord chunk) const {
    constexpr GridRect own_cells{GridPoint(0), GridPoint(chunk_cells)};
    std::vector<Reach> reaches;
    for (const ChunkCoord other : ChunkRange::around(chunk, 1).chunks()) {
        const auto found = lamps_.find(other);
        const GridPoint offset = GridPoint(other.x - chunk.x, other.z - chunk.z) * chunk_cells;
        for (const Lamp& lamp : found != lamps_.end() ? found->second : std::span<const Lamp>()) {
            for (const LitCell& lit : lamp.cells) {
                if (const GridPoint cell = lit.cell + offset; own_cells.contains(cell)) {
                    reaches.push_back({cell.y * chunk_cells + cell.x, lit.distance, reaches.size(),
                                       lamp.slot, &lit});
                }
            }
        }
    }
    std::sort(reaches.begin(), reaches.end());

    std::vector<ChunkLamps> cells(storeys_.y - storeys_.x + 1);
    for (const Reach& reach : reaches) {
        for (int storey = std::max(reach.lit->lowest_storey, storeys_.x);
             storey <= std::min(reach.lit->highest_storey, storeys_.y); ++storey) {
            CellLamps& cell = cells[storey - storeys_.x][reach.cell];
            if (cell.back() == 0) {
                *std::find(cell.begin(), cell.end(), 0) = reach.slot;
            }
        }
    }
    return cells;
}

void LampGrid::write_cells(ChunkCoord chunk, const std::vector<ChunkLamps>& cells) const {
    const glm::ivec2 first = first_cell(chunk);
    bind_texture(TextureUnit::lamp_cells, GL_TEXTURE_2D_ARRAY, cells_);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, first.x, first.y, 0, chunk_cells, chunk_cells,
                    static_cast<GLsizei>(cells.size()), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    cells.data());
}

glm::ivec2 LampGrid::first_cell(ChunkCoord chunk) const {
    return glm::ivec2(chunk.x & (sides_.x - 1), chunk.z & (sides_.y - 1)) * chunk_cells;
}

}  // namespace undercroft
