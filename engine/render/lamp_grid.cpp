#include "engine/render/lamp_grid.h"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/core/stopwatch.h"

namespace undercroft {
namespace {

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

/// Lamps that are traced together share the gathering of the walls round them.
constexpr std::size_t lamps_a_batch = 12;

constexpr GridRect own_cells{GridPoint(0), GridPoint(chunk_cells)};

Rect area_of(const Light& lamp) {
    return Rect{on_plan(lamp.position), on_plan(lamp.position)}.grown(lamp.radius);
}

}  // namespace

bool may_shade(ChunkCoord changed, const Light& lamp, ChunkCoord own) {
    const glm::vec2 corner = on_plan(changed.offset_from(own));
    return Rect{corner, corner + chunk_size_m}.grown(overhang_m).meets(area_of(lamp));
}

bool LampGrid::update(const GpuChunks& chunks, std::span<const ChunkCoord> changed,
                      double allowance_ms) {
    const Stopwatch stopwatch;
    for (const ChunkCoord chunk : changed) {
        replace_lamps(chunk, chunks);
    }
    mark_stale(changed, chunks);

    const bool had_stale = !stale_.empty();

    // Some are traced in every frame that has nothing else to do.
    bool must_trace = changed.empty();
    while (!stale_.empty() &&
           (std::exchange(must_trace, false) || stopwatch.elapsed_ms() < allowance_ms)) {
        if (!trace_some(*stale_.begin(), chunks)) {
            stale_.erase(stale_.begin());
        }
    }

    write_touched();
    return had_stale;
}

void LampGrid::apply(const Shader& shader, ChunkCoord anchor, float seconds) {
    table_.apply(shader, seconds);
    pages_.apply(shader, anchor);
}

/// A lamp that is still there keeps its place in the table, and shines as it did until it is
/// traced.
void LampGrid::replace_lamps(ChunkCoord chunk, const GpuChunks& chunks) {
    auto node = lamps_.extract(chunk);
    std::vector<Lamp> old = node ? std::move(node.mapped()) : std::vector<Lamp>();
    const auto found = chunks.chunks().find(chunk);
    const std::vector<Light> lights =
        found != chunks.chunks().end() ? found->second.lights() : std::vector<Light>();

    std::vector<Lamp> lamps;
    for (const Light& light : lights) {
        const auto same = std::find_if(old.begin(), old.end(), [&](const Lamp& it) {
            return it.slot != 0 && it.light == light;
        });
        lamps.push_back(same != old.end() ? std::exchange(*same, {}) : Lamp{light});
    }
    for (const Lamp& gone : old) {
        if (gone.slot != 0) {
            touch(chunk, gone.light);
            table_.release(gone.slot);
        }
    }

    for (Lamp& lamp : lamps) {
        lamp.slot = lamp.slot != 0 ? lamp.slot : table_.take();
    }
    std::erase_if(lamps, [](const Lamp& it) { return it.slot == 0; });
    if (!lamps.empty()) {
        lamps_[chunk] = std::move(lamps);
    }
}

void LampGrid::mark_stale(std::span<const ChunkCoord> changed, const GpuChunks& chunks) {
    for (const ChunkCoord cause : changed) {
        const auto held = chunks.chunks().find(cause);
        const auto is_touched = [&](const Light& lamp, ChunkCoord own) {
            if (held == chunks.chunks().end() || !held->second.reshaped) {
                return true;
            }
            const Rect area =
                area_of(lamp).grown(cell_size_m).moved(on_plan(own.offset_from(cause)));
            const std::vector<Rect>& parts = held->second.reshaped.value();
            return std::any_of(parts.begin(), parts.end(),
                               [&](const Rect& it) { return it.meets(area); });
        };
        for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
            const auto found = lamps_.find({cause.x + step.x, cause.z + step.y});
            for (Lamp& lamp : found != lamps_.end() ? found->second : std::span<Lamp>()) {
                lamp.is_stale = lamp.is_stale || (may_shade(cause, lamp.light, found->first) &&
                                                  is_touched(lamp.light, found->first));
            }
            if (found != lamps_.end()) {
                stale_.insert(found->first);
            }
        }
    }
}

bool LampGrid::trace_some(ChunkCoord chunk, const GpuChunks& chunks) {
    const auto found = lamps_.find(chunk);
    std::vector<Lamp*> batch;
    Rect area;
    for (Lamp& lamp : found != lamps_.end() ? found->second : std::span<Lamp>()) {
        if (lamp.is_stale && batch.size() < lamps_a_batch) {
            batch.push_back(&lamp);
            area.include(area_of(lamp.light));
        }
    }
    if (batch.empty()) {
        return false;
    }

    const ShadowGeometry shadow_geometry =
        chunks.shadow_geometry_near(chunk, area.grown(cell_size_m));
    const FloorCover cover(GridRect::under(area, cell_size_m), shadow_geometry.patches);
    for (Lamp* lamp : batch) {
        const PolarShadowMap polar_map(lamp->light, shadow_geometry.segments);
        table_.write(lamp->slot, lamp->light, polar_map);
        lamp->is_stale = false;
        if (std::vector<LitCell> cells = cover.cells_lit_by(lamp->light, polar_map);
            cells != lamp->cells) {
            lamp->cells = std::move(cells);
            touch(chunk, lamp->light);
        }
    }
    return true;
}

/// Notes that every cell that a lamp could reach must be written again.
void LampGrid::touch(ChunkCoord chunk, const Light& lamp) {
    const GridRect cells = GridRect::under(area_of(lamp), cell_size_m);
    const glm::ivec2 storeys(storey_at(lamp.position.y - lamp.radius),
                             storey_at(lamp.position.y + lamp.radius));
    for (const GridPoint step : GridRect::under(area_of(lamp), chunk_size_m)) {
        const GridRect part = cells.moved(-step * chunk_cells).clipped(own_cells);
        Block& block =
            touched_.try_emplace({chunk.x + step.x, chunk.z + step.y}, Block{part, storeys})
                .first->second;
        block = {{glm::min(block.cells.min, part.min), glm::max(block.cells.max, part.max)},
                 {std::min(block.storeys.x, storeys.x), std::max(block.storeys.y, storeys.y)}};
    }
}

void LampGrid::write_touched() {
    for (const auto& [chunk, block] : touched_) {
        const std::vector<CellLamps> lists = list_lamps(chunk, block);
        const auto layer = static_cast<std::size_t>(block.cells.area());
        for (int storey = block.storeys.x; storey <= block.storeys.y; ++storey) {
            pages_.write(chunk, storey, block.cells,
                         std::span(lists).subspan((storey - block.storeys.x) * layer, layer));
        }
    }
    touched_.clear();
    pages_.publish();
}

/// For each storey, row and cell of a block. Neighbouring chunks' lamps count too; none reaches
/// further.
std::vector<LampGrid::CellLamps> LampGrid::list_lamps(ChunkCoord chunk, const Block& block) const {
    const Rect area{glm::vec2(block.cells.min) * cell_size_m,
                    glm::vec2(block.cells.max) * cell_size_m};
    std::vector<Reach> reaches;
    for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
        const auto found = lamps_.find({chunk.x + step.x, chunk.z + step.y});
        for (const Lamp& lamp : found != lamps_.end() ? found->second : std::span<const Lamp>()) {
            const bool is_near =
                area_of(lamp.light).moved(glm::vec2(step) * chunk_size_m).meets(area);
            for (const LitCell& lit : is_near ? lamp.cells : std::span<const LitCell>()) {
                if (const GridPoint cell = lit.cell + step * chunk_cells;
                    block.cells.contains(cell)) {
                    const GridPoint within = cell - block.cells.min;
                    reaches.push_back({within.y * block.cells.size().x + within.x, lit.distance,
                                       reaches.size(), lamp.slot, &lit});
                }
            }
        }
    }
    std::sort(reaches.begin(), reaches.end());

    const int layer = block.cells.area();
    std::vector<CellLamps> cells(
        static_cast<std::size_t>(layer * (block.storeys.y - block.storeys.x + 1)));
    for (const Reach& reach : reaches) {
        for (int storey = std::max(reach.lit->lowest_storey, block.storeys.x);
             storey <= std::min(reach.lit->highest_storey, block.storeys.y); ++storey) {
            CellLamps& cell = cells[(storey - block.storeys.x) * layer + reach.cell];
            if (cell.back() == 0) {
                *std::find(cell.begin(), cell.end(), 0) = reach.slot;
            }
        }
    }
    return cells;
}

}  // namespace undercroft
