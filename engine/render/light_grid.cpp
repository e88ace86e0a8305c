#include "engine/render/light_grid.h"

#include <algorithm>

#include "engine/core/grid.h"

namespace undercroft {
namespace {

/// One light that reaches one cell.
struct Reach {
    int cell;
    float distance;  ///< As a fraction of the light's radius.
    std::size_t light;
    auto operator<=>(const Reach&) const = default;
};

std::vector<Light> gather_lights(const Chunks& chunks, ChunkCoord origin) {
    std::vector<Light> lights;
    for (const auto& [coord, scene] : chunks) {
        const glm::vec3 offset = coord.offset_from(origin);
        for (const Light& light : scene->lights) {
            lights.push_back({light.position + offset, light.colour, light.radius,
                              light.reach.moved(on_plan(offset))});
        }
    }
    return lights;
}

/// Sorted by cell, and within a cell nearest first.
std::vector<Reach> find_reaches(const std::vector<Light>& lights, GridPoint size) {
    std::vector<Reach> reaches;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const glm::vec2 centre = on_plan(lights[i].position);
        const Rect lit = lights[i].reach.grown(light_spill_m);
        const GridRect cells{
            GridPoint(glm::floor(lit.nearest(centre - lights[i].radius) / cell_size_m)),
            GridPoint(glm::ceil(lit.nearest(centre + lights[i].radius) / cell_size_m))};

        for (const GridPoint cell : cells.clipped({{0, 0}, size})) {
            const Rect area{glm::vec2(cell) * cell_size_m, glm::vec2(cell + 1) * cell_size_m};
            const float distance = glm::distance(area.nearest(centre), centre) / lights[i].radius;
            if (distance < 1) {
                reaches.push_back({cell.y * size.x + cell.x, distance, i});
            }
        }
    }
    std::sort(reaches.begin(), reaches.end());
    return reaches;
}

}  // namespace

void LightGrid::rebuild(const Chunks& chunks) {
    range_ = ChunkRange::around(chunks.empty() ? ChunkCoord{} : chunks.begin()->first, 0);
    for (const auto& [coord, scene] : chunks) {
        range_ = range_.including(coord);
    }
    range_ = range_.padded(1);  // Pieces overhang their chunks.
    const GridPoint size = GridPoint(range_.width(), range_.depth()) * chunk_cells;

    // A cell holds (first texel, count). Its lights are copied out for it, to spare the shader a
    // second look-up for each.
    const std::vector<Light> lights = gather_lights(chunks, range_.first);
    std::vector<glm::ivec2> cells(static_cast<std::size_t>(size.x * size.y), glm::ivec2(0));
    std::vector<glm::vec4> texels(1);
    for (const Reach& reach : find_reaches(lights, size)) {
        glm::ivec2& cell = cells[static_cast<std::size_t>(reach.cell)];
        if (cell.y < static_cast<int>(max_lights_per_cell)) {
            cell = {cell.y == 0 ? static_cast<int>(texels.size()) : cell.x, cell.y + 1};
            const Light& light = lights[reach.light];
            texels.insert(
                texels.end(),
                {glm::vec4(light.position, 1 / (light.radius * light.radius)),
                 glm::vec4(light.colour, 0), glm::vec4(light.reach.min, light.reach.max)});
        }
    }

    bind_texture(TextureUnit::light_cells, GL_TEXTURE_2D, cells_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32I, size.x, size.y, 0, GL_RG_INTEGER, GL_INT,
                 cells.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);

    upload(GL_TEXTURE_BUFFER, light_buffer_, texels, GL_DYNAMIC_DRAW);
    bind_texture(TextureUnit::lights, GL_TEXTURE_BUFFER, lights_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, light_buffer_.name());
}

void LightGrid::apply(const Shader& shader, ChunkCoord anchor) const {
    bind_texture(TextureUnit::light_cells, GL_TEXTURE_2D, cells_);
    bind_texture(TextureUnit::lights, GL_TEXTURE_BUFFER, lights_);
    shader.set("u_light_cells", TextureUnit::light_cells);
    shader.set("u_lights", TextureUnit::lights);
    shader.set("u_light_origin", range_.first.offset_from(anchor));
    shader.set("u_light_cell_size", cell_size_m);
    shader.set("u_light_spill", light_spill_m);
}

}  // namespace undercroft
