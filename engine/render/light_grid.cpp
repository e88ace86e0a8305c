#include "engine/render/light_grid.h"

#include <algorithm>
#include <bit>
#include <set>

#include "engine/core/grid.h"

namespace undercroft {
namespace {

constexpr int least_side_chunks = 8;
constexpr int farthest_storey = 32;

/// A storey's lights are looked up from this far below its floor, so that its joints are lit too.
/// As in shaders/lights.glsl.
constexpr float storey_skirt_m = 0.05F;

int storey_at(float height) {
    return static_cast<int>(std::floor((height + storey_skirt_m) / storey_height_m));
}

/// One light that reaches one cell.
struct Reach {
    int cell;
    float distance;  ///< As a fraction of the light's radius.
    std::size_t light;
    auto operator<=>(const Reach&) const = default;
};

/// The lights of a chunk and its neighbours, relative to that chunk. None reaches further.
std::vector<Light> gather_lights(const Chunks& chunks, ChunkCoord centre) {
    std::vector<Light> lights;
    for (const ChunkCoord chunk : ChunkRange::around(centre, 1).chunks()) {
        const auto found = chunks.find(chunk);
        if (found == chunks.end()) {
            continue;
        }
        const glm::vec3 offset = chunk.offset_from(centre);
        for (const Light& light : found->second->lights) {
            lights.push_back(
                {light.position + offset, light.colour, light.radius, light.reach.moved(offset)});
        }
    }
    return lights;
}

/// For the cells of one chunk on one storey: sorted by cell, and within a cell nearest first.
std::vector<Reach> find_reaches(const std::vector<Light>& lights, int storey) {
    std::vector<Reach> reaches;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        if (storey < storey_at(lights[i].reach.min.y) ||
            storey > storey_at(lights[i].reach.max.y)) {
            continue;
        }
        const glm::vec2 centre = on_plan(lights[i].position);
        const Rect lit = on_plan(lights[i].reach).grown(light_spill_m);
        const GridRect cells{
            GridPoint(glm::floor(lit.nearest(centre - lights[i].radius) / cell_size_m)),
            GridPoint(glm::ceil(lit.nearest(centre + lights[i].radius) / cell_size_m))};

        for (const GridPoint cell : cells.clipped({GridPoint(0), GridPoint(chunk_cells)})) {
            const Rect area{glm::vec2(cell) * cell_size_m, glm::vec2(cell + 1) * cell_size_m};
            const float distance = glm::distance(area.nearest(centre), centre) / lights[i].radius;
            if (distance < 1) {
                reaches.push_back({cell.y * chunk_cells + cell.x, distance, i});
            }
        }
    }
    std::sort(reaches.begin(), reaches.end());
    return reaches;
}

/// The sides of a table in which no two of the chunks, or their neighbours, wrap onto each other.
glm::ivec2 sides_for(const Chunks& chunks) {
    if (chunks.empty()) {
        return {};
    }
    const ChunkRange range = range_of(chunks);
    return {std::bit_ceil(static_cast<unsigned>(range.width() + 2)),
            std::bit_ceil(static_cast<unsigned>(range.depth() + 2))};
}

/// Widens a range of storeys, both ends included, to those that some chunks' lights reach.
glm::ivec2 with_storeys_lit(glm::ivec2 storeys, const Chunks& chunks,
                            std::span<const ChunkCoord> among) {
    for (const ChunkCoord chunk : among) {
        if (const auto found = chunks.find(chunk); found != chunks.end()) {
            for (const Light& light : found->second->lights) {
                storeys = {std::min(storeys.x, storey_at(light.reach.min.y)),
                           std::max(storeys.y, storey_at(light.reach.max.y))};
            }
        }
    }
    return glm::clamp(storeys, -farthest_storey, farthest_storey);
}

}  // namespace

LightGrid::LightGrid() {
    resize(glm::ivec2(least_side_chunks), {0, 0});
    update({}, {});
}

void LightGrid::update(const Chunks& chunks, std::span<const ChunkCoord> changed) {
    std::set<ChunkCoord> stale;
    const auto mark = [&](ChunkCoord chunk) {
        const std::vector<ChunkCoord> around = ChunkRange::around(chunk, 1).chunks();
        stale.insert(around.begin(), around.end());
    };
    std::for_each(changed.begin(), changed.end(), mark);
    const glm::ivec2 sides = glm::max(sides_, sides_for(chunks));
    const glm::ivec2 storeys = with_storeys_lit(storeys_, chunks, changed);
    if (sides != sides_ || storeys != storeys_) {
        resize(sides, storeys);
        for (const auto& [chunk, scene] : chunks) {
            mark(chunk);
        }
    }

    // Clear first: a chunk that has gone may share its place in the table with one that has come.
    for (const ChunkCoord chunk : stale) {
        clear_chunk(chunk);
    }
    for (const ChunkCoord chunk : stale) {
        fill_chunk(chunk, chunks);
    }

    upload(GL_TEXTURE_BUFFER, light_buffer_, texels_, GL_DYNAMIC_DRAW);
    bind_texture(TextureUnit::lights, GL_TEXTURE_BUFFER, lights_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, light_buffer_.name());
}

void LightGrid::apply(const Shader& shader, ChunkCoord anchor) const {
    bind_texture(TextureUnit::light_cells, GL_TEXTURE_2D_ARRAY, cells_);
    bind_texture(TextureUnit::lights, GL_TEXTURE_BUFFER, lights_);
    shader.set("u_light_cells", TextureUnit::light_cells);
    shader.set("u_lights", TextureUnit::lights);
    shader.set("u_light_origin", glm::vec3(first_cell(anchor), -storeys_.x));
    shader.set("u_light_sizes", glm::vec3(cell_size_m, chunk_size_m, storey_height_m));
    shader.set("u_light_spill", light_spill_m);
}

void LightGrid::resize(glm::ivec2 sides, glm::ivec2 storeys) {
    sides_ = sides;
    storeys_ = storeys;
    slots_by_chunk_.clear();
    free_slots_.clear();
    texels_.assign(1, {});

    const int layers = storeys.y - storeys.x + 1;
    const std::vector<ChunkLights> dark(static_cast<std::size_t>(sides.x * sides.y * layers));
    bind_texture(TextureUnit::light_cells, GL_TEXTURE_2D_ARRAY, cells_);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32UI, sides.x * chunk_cells, sides.y * chunk_cells,
                 layers, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, dark.data());
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void LightGrid::clear_chunk(ChunkCoord chunk) {
    if (const auto entry = slots_by_chunk_.extract(chunk)) {
        free_slots_.insert(free_slots_.end(), entry.mapped().begin(), entry.mapped().end());
        write_cells(chunk, dark_storeys());
    }
}

void LightGrid::fill_chunk(ChunkCoord chunk, const Chunks& chunks) {
    const std::vector<Light> lights = gather_lights(chunks, chunk);
    std::vector<Slot> slots(lights.size(), 0);
    std::vector<ChunkLights> cells = dark_storeys();
    for (int storey = storeys_.x; storey <= storeys_.y; ++storey) {
        for (const Reach& reach : find_reaches(lights, storey)) {
            CellLights& cell = cells[storey - storeys_.x][reach.cell];
            if (cell.back() == 0) {
                Slot& slot = slots[reach.light];
                slot = slot != 0 ? slot : store(lights[reach.light]);
                *std::find(cell.begin(), cell.end(), 0) = slot;
            }
        }
    }

    std::erase(slots, 0);
    if (!slots.empty()) {
        slots_by_chunk_[chunk] = slots;
        write_cells(chunk, cells);
    }
}

std::vector<LightGrid::ChunkLights> LightGrid::dark_storeys() const {
    return std::vector<ChunkLights>(storeys_.y - storeys_.x + 1);
}

void LightGrid::write_cells(ChunkCoord chunk, const std::vector<ChunkLights>& cells) const {
    const glm::ivec2 first = first_cell(chunk);
    bind_texture(TextureUnit::light_cells, GL_TEXTURE_2D_ARRAY, cells_);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, first.x, first.y, 0, chunk_cells, chunk_cells,
                    static_cast<GLsizei>(cells.size()), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    cells.data());
}

/// Zero, which leaves the light dark, once all 65,535 slots are taken.
LightGrid::Slot LightGrid::store(const Light& light) {
    if (free_slots_.empty()) {
        if (texels_.size() > std::numeric_limits<Slot>::max()) {
            return 0;
        }
        free_slots_.push_back(static_cast<Slot>(texels_.size()));
        texels_.emplace_back();
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();
    texels_[slot] = {glm::vec4(light.position, 1 / (light.radius * light.radius)),
                     glm::vec4(light.colour, 0),
                     glm::vec4(on_plan(light.reach.min), on_plan(light.reach.max))};
    return slot;
}

glm::ivec2 LightGrid::first_cell(ChunkCoord chunk) const {
    return glm::ivec2(chunk.x & (sides_.x - 1), chunk.z & (sides_.y - 1)) * chunk_cells;
}

}  // namespace undercroft
