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

    std::vector<ChunkCoord> relit;
    for (const ChunkCoord chunk : sorted) {
        if (replace_lamps(chunk, chunks)) {
            relit.push_back(chunk);
        }
    }
    for (const auto& [chunk, lamps] : lamps_) {
        if (trace_lamps(chunk, chunks, sorted)) {
            relit.push_back(chunk);
        }
    }
    if (relit.empty()) {
        return;
    }

    if (fit_to_lamps()) {
        relit.clear();
        for (const auto& [chunk, lamps] : lamps_) {
            relit.push_back(chunk);
        }
    }

    // A chunk that has gone may share its place in the table with one that is here, which wins.
    for (const ChunkCoord chunk : with_neighbours(relit)) {
        const ChunkCoord owner{lit_.first.x + ((chunk.x - lit_.first.x) & (sides_.x - 1)),
                               lit_.first.z + ((chunk.z - lit_.first.z) & (sides_.y - 1))};
        write_cells(owner, list_lamps(owner));
    }
}

void LampGrid::apply(const Shader& shader, ChunkCoord anchor, float seconds) {
    table_.apply(shader, seconds);
    bind_texture(TextureUnit::lamp_cells, GL_TEXTURE_2D_ARRAY, cells_);
    shader.set("u_lamp_origin", glm::vec3(first_cell(anchor), -storeys_.x));
    const glm::vec2 corner = on_plan(lit_.first.offset_from(anchor));
    shader.set("u_lamp_area",
               std::array{corner, corner + glm::vec2(lit_.width(), lit_.depth()) * chunk_size_m});
    shader.set("u_lamp_sizes", glm::vec3(cell_size_m, chunk_size_m, storey_height_m));
}

bool LampGrid::replace_lamps(ChunkCoord chunk, const GpuChunks& chunks) {
    const auto old = lamps_.extract(chunk);
    if (old) {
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
    return old || lamps_.contains(chunk);
}

/// Works out again what each of a chunk's lamps sees, if a changed chunk is within its reach.
bool LampGrid::trace_lamps(ChunkCoord chunk, const GpuChunks& chunks,
                           std::span<const ChunkCoord> changed) {
    std::vector<ChunkCoord> near = ChunkRange::around(chunk, 1).chunks();
    std::erase_if(near, [&](ChunkCoord it) {
        return !std::binary_search(changed.begin(), changed.end(), it);
    });

    if (near.empty()) {
        return false;
    }

    std::vector<Lamp*> stale;
    Rect area;
    for (Lamp& lamp : lamps_.at(chunk)) {
        const auto shades = [&](ChunkCoord it) { return may_shade(it, lamp.light, chunk); };
        if (lamp.cells.empty() || std::any_of(near.begin(), near.end(), shades)) {
            stale.push_back(&lamp);
            area.include(area_of(lamp.light));
        }
    }
    if (stale.empty()) {
        return false;
    }

    const Masonry masonry = chunks.masonry_near(chunk, area.grown(cell_size_m));
    const FloorCover cover(GridRect::under(area, cell_size_m), masonry.decks);
    for (Lamp* lamp : stale) {
        const Horizon horizon(lamp->light, masonry.occluders);
        lamp->cells = cover.cells_lit_by(lamp->light, horizon);
        table_.write(lamp->slot, lamp->light, horizon);
    }
    return true;
}

/// Makes the table wide enough that no two chunks with lamps, or their neighbours, wrap onto each
/// other, and tall enough for all that those lamps reach. Returns whether that emptied it.
bool LampGrid::fit_to_lamps() {
    if (lamps_.empty()) {
        return false;
    }
    lit_ = range_of(lamps_).padded(1);
    const glm::ivec2 sides =
        glm::max(sides_, glm::ivec2(std::bit_ceil(static_cast<unsigned>(lit_.width())),
                                    std::bit_ceil(static_cast<unsigned>(lit_.depth()))));
    glm::ivec2 storeys = storeys_;
    for (const auto& [chunk, lamps] : lamps_) {
        for (const Lamp& lamp : lamps) {
            storeys = {std::min(storeys.x, storey_at(lamp.light.position.y - lamp.light.radius)),
                       std::max(storeys.y, storey_at(lamp.light.position.y + lamp.light.radius))};
        }
    }
    if (sides == sides_ && storeys == storeys_) {
        return false;
    }
    resize(sides, storeys);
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
