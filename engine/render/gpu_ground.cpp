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
    const auto ground_of = [&](ChunkCoord chunk) {
        const auto found = chunks.find(chunk);
        return found != chunks.end() && found->second->ground ? &*found->second->ground : nullptr;
    };
    for (const ChunkCoord chunk : changed) {
        note(chunk, ground_of(chunk));
    }
    if (patches_.empty()) {
        sea_level_.reset();
        return;
    }

    const ChunkCoord first = patches_.begin()->first;
    ChunkRange range{first, first};
    Bounds extent;
    for (const auto& [chunk, patch] : patches_) {
        range = range.including(chunk);
        extent.include(patch.bounds.moved(chunk.offset_from(first)));
    }
    first_ = range.first;
    extent_ = extent.moved(first.offset_from(first_));

    // Streamed land comes and goes, so it has a ring to spare, and its textures never shrink.
    const auto side = static_cast<int>(std::max(range.width(), range.depth()));
    const bool is_streamed = chunks.at(first)->detail != ChunkDetail::whole;
    const int slots =
        (side + (is_streamed ? 2 : 0) + slots_a_step - 1) / slots_a_step * slots_a_step;
    const bool is_replaced = side > slots_ || (!is_streamed && slots < slots_ / 2);
    if (is_replaced) {
        allocate(slots);
    }
    for (const ChunkCoord chunk :
         is_replaced ? range.chunks() : std::vector(changed.begin(), changed.end())) {
        if (const Ground* const ground = ground_of(chunk)) {
            store(chunk, *ground);
        }
    }
}

std::optional<Shaft> GpuGround::shaft_near(ChunkCoord anchor) const {
    const auto nearest =
        std::min_element(shafts_.begin(), shafts_.end(), [&](const auto& a, const auto& b) {
            return a.first.rings_from(anchor) < b.first.rings_from(anchor);
        });
    if (nearest == shafts_.end()) {
        return std::nullopt;
    }
    const auto& [chunk, shaft] = *nearest;
    const glm::vec2 offset = on_plan(chunk.offset_from(anchor));
    return Shaft{shaft.area.moved(offset), shaft.mouth.moved(offset), shaft.top};
}

/// `ground` is null for a chunk that has none now.
void GpuGround::note(ChunkCoord chunk, const Ground* ground) {
    patches_.erase(chunk);
    shafts_.erase(chunk);
    Patch patch{};
    for (std::size_t way = 0; way < grid_steps.size(); ++way) {
        const auto beside =
            patches_.find({chunk.x + grid_steps[way].x, chunk.z + grid_steps[way].y});
        patch.is_cut.at(way) = beside == patches_.end();
        if (beside != patches_.end()) {
            beside->second.is_cut.at(way ^ 2) = ground == nullptr;
        }
    }

    if (ground != nullptr) {
        patches_[chunk] = {ground->bounds(), ground->heights.area().max - 1, patch.is_cut};
        sea_level_ = ground->sea_level;
        if (ground->shaft) {
            shafts_[chunk] = *ground->shaft;
        }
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
        shape[texel] = {at_height(ground.normals[sample], ground.heights[sample]),
                        static_cast<float>(ground.trodden.value_or(sample, 0)) / 255};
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
