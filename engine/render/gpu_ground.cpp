#include "engine/render/gpu_ground.h"

#include <fmt/core.h>

#include "engine/core/error.h"

namespace undercroft {
namespace {

constexpr int slot_texels = ground_squares + 1;

/// The textures grow by this many slots at a time, so that dragging a size seldom replaces them.
constexpr int slots_a_step = 4;

/// How far the cut sides reach under the sea, or under the lowest ground if that is lower.
constexpr float footing_m = 16;

}  // namespace

void GpuGround::update(const Chunks& chunks, std::span<const ChunkCoord> changed) {
    Chunks landed = chunks;
    std::erase_if(landed, [](const auto& entry) { return !entry.second->ground; });
    patches_.clear();
    sea_level_.reset();
    if (landed.empty()) {
        return;
    }

    const ChunkRange range = range_of(landed);
    const auto side = static_cast<int>(std::max(range.width(), range.depth()));
    const int slots = (side + slots_a_step - 1) / slots_a_step * slots_a_step;
    const bool is_replaced = slots > slots_ || slots < slots_ / 2;
    if (is_replaced) {
        allocate(slots);
    }
    for (const ChunkCoord chunk :
         is_replaced ? range.chunks() : std::vector(changed.begin(), changed.end())) {
        if (const auto found = landed.find(chunk); found != landed.end()) {
            store(chunk, *found->second->ground);
        }
    }

    first_ = range.first;
    extent_ = {};
    for (const auto& [chunk, scene] : landed) {
        Patch patch{chunk, scene->ground->bounds(), scene->ground->heights.area().max - 1};
        for (std::size_t way = 0; way < grid_steps.size(); ++way) {
            patch.is_cut.at(way) =
                !landed.contains({chunk.x + grid_steps[way].x, chunk.z + grid_steps[way].y});
        }
        patches_.push_back(patch);
        extent_.include(patch.bounds.moved(chunk.offset_from(first_)));
        sea_level_ = scene->ground->sea_level;
    }
}

void GpuGround::apply(const Shader& shader, ChunkCoord anchor) const {
    bind_texture(TextureUnit::ground_shape, GL_TEXTURE_2D, shape_);
    bind_texture(TextureUnit::ground_turf, GL_TEXTURE_2D, turf_);
    bind_texture(TextureUnit::ground_bare, GL_TEXTURE_2D, bare_);

    const Rect area = on_plan(extent_.moved(first_.offset_from(anchor)));
    shader.set("u_ground_area", std::array{area.min, area.max});
    shader.set("u_first_slot", slot_of(first_));
    shader.set("u_slots", static_cast<float>(slots_));
    shader.set("u_footing", std::min(extent_.min.y, *sea_level_) - footing_m);
}

void GpuGround::allocate(int slots) {
    GLint most_texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_texels);
    if (slots * slot_texels > most_texels) {
        throw RunError(fmt::format(
            "This graphics driver holds at most {} chunks of land a side. Make the level smaller.",
            most_texels / slot_texels / slots_a_step * slots_a_step));
    }

    slots_ = slots;
    const auto make = [&](TextureUnit unit, const GlTexture& texture, GLint format) {
        bind_texture(unit, GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, slots * slot_texels, slots * slot_texels, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        set_filter(GL_TEXTURE_2D, GL_LINEAR);
    };
    make(TextureUnit::ground_shape, shape_, GL_RGBA32F);
    make(TextureUnit::ground_turf, turf_, GL_RGBA8);
    make(TextureUnit::ground_bare, bare_, GL_RGBA8);
}

/// The whole slot is filled, with the last samples repeated, so that filtering meets nothing stale.
void GpuGround::store(ChunkCoord chunk, const Ground& ground) const {
    const GridRect texels{{0, 0}, {slot_texels, slot_texels}};
    Grid<glm::vec4> shape(texels, {});
    Grid<Ground::Bytes> turf(texels, {});
    Grid<Ground::Bytes> bare(texels, {});
    for (const GridPoint texel : texels) {
        const GridPoint sample = glm::min(texel, ground.heights.area().max - 1);
        shape[texel] = {at_height(ground.normals[sample], ground.heights[sample]), 0};
        turf[texel] = ground.turf[sample];
        bare[texel] = ground.bare[sample];
    }

    const GridPoint corner = slot_of(chunk) * slot_texels;
    const auto write = [&](TextureUnit unit, const GlTexture& texture, GLenum type,
                           const void* values) {
        bind_texture(unit, GL_TEXTURE_2D, texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, slot_texels, slot_texels, GL_RGBA,
                        type, values);
    };
    write(TextureUnit::ground_shape, shape_, GL_FLOAT, shape.values().data());
    write(TextureUnit::ground_turf, turf_, GL_UNSIGNED_BYTE, turf.values().data());
    write(TextureUnit::ground_bare, bare_, GL_UNSIGNED_BYTE, bare.values().data());
}

GridPoint GpuGround::slot_of(ChunkCoord chunk) const {
    return {chunk.x - floor_divide(chunk.x, slots_) * slots_,
            chunk.z - floor_divide(chunk.z, slots_) * slots_};
}

}  // namespace undercroft
