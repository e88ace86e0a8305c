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

auto lows_of(const Ground& ground) {
    constexpr int side = GpuGround::block_squares;
    std::array<float, std::size_t{GpuGround::blocks} * GpuGround::blocks> lows{};
    auto* low = lows.data();
    for (const GridPoint block : GridRect{{0, 0}, GridPoint(GpuGround::blocks)}) {
        *low = std::numeric_limits<float>::max();
        for (const GridPoint sample : GridRect{block * side, (block + 1) * side + 1}) {
            *low = std::min(*low, ground.heights[sample]);
        }
        ++low;
    }
    return lows;
}

}  // namespace

void GpuGround::update(const Chunks& chunks, std::span<const ChunkCoord> changed) {
    const auto ground_of = [&](ChunkCoord chunk) {
        const auto found = chunks.find(chunk);
        return found != chunks.end() && found->second->ground ? &*found->second->ground : nullptr;
    };
    std::vector<ChunkCoord> gone;
    for (const ChunkCoord chunk : changed) {
        note(chunk, ground_of(chunk));
        if (ground_of(chunk) == nullptr) {
            gone.push_back(chunk);
        }
    }
    std::sort(gone.begin(), gone.end());
    patches_.erase_if([&](const auto& entry) {
        return std::binary_search(gone.begin(), gone.end(), entry.first);
    });
    for (const ChunkCoord chunk : changed) {
        find_cuts(chunk);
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
    shafts_.erase(chunk);
    if (ground != nullptr) {
        patches_[chunk] = {ground->bounds(), ground->heights.area().max - 1};
        sea_level_ = ground->sea_level;
        if (!ground->shaft && patches_[chunk].last_sample == GridPoint(ground_squares)) {
            patches_[chunk].lows = lows_of(*ground);
        }
        if (ground->shaft) {
            shafts_[chunk] = *ground->shaft;
        }
    }
}

/// Of the sides between a chunk and its neighbours, both ways.
void GpuGround::find_cuts(ChunkCoord chunk) {
    const auto own = patches_.find(chunk);
    for (std::size_t way = 0; way < grid_steps.size(); ++way) {
        const auto beside =
            patches_.find({chunk.x + grid_steps[way].x, chunk.z + grid_steps[way].y});
        if (own != patches_.end()) {
            own->second.is_cut.at(way) = beside == patches_.end();
        }
        if (beside != patches_.end()) {
            beside->second.is_cut.at(way ^ 2) = own == patches_.end();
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
    const auto make = [&](TextureUnit unit, const GlTexture& texture, GLint format, GLenum type) {
        bind_texture(unit, GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, slots * slot_texels, slots * slot_texels, 0, GL_RGBA,
                     type, nullptr);
        set_filter(GL_TEXTURE_2D, GL_LINEAR);
    };
    make(TextureUnit::ground_shape, shape_, GL_RGBA32F, GL_FLOAT);
    make(TextureUnit::ground_turf, turf_, GL_RGBA8, GL_UNSIGNED_BYTE);
    make(TextureUnit::ground_bare, bare_, GL_RGBA8, GL_UNSIGNED_BYTE);
}

/// The whole slot is filled, with the last samples repeated, so that filtering meets nothing stale.
void GpuGround::store(ChunkCoord chunk, const Ground& ground) const {
    constexpr std::size_t texels = std::size_t{slot_texels} * slot_texels;
    std::array<glm::vec4, texels> shape;
    std::array<Ground::Bytes, texels> turf;
    std::array<Ground::Bytes, texels> bare;
    const GridPoint size = ground.heights.area().max;
    const std::vector<std::uint8_t>& trodden = ground.trodden.values();
    for (int row = 0, texel = 0; row < slot_texels; ++row) {
        for (int column = 0; column < slot_texels; ++column, ++texel) {
            const int sample = std::min(row, size.y - 1) * size.x + std::min(column, size.x - 1);
            const glm::vec2 normal = ground.normals.values()[sample];
            shape[texel] = {normal.x, ground.heights.values()[sample], normal.y,
                            trodden.empty() ? 0 : static_cast<float>(trodden[sample]) / 255};
            turf[texel] = ground.turf.values()[sample];
            bare[texel] = ground.bare.values()[sample];
        }
    }

    const GridPoint corner = slot_of(chunk) * slot_texels;
    const auto write = [&](TextureUnit unit, const GlTexture& texture, GLenum type,
                           const void* values) {
        bind_texture(unit, GL_TEXTURE_2D, texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, slot_texels, slot_texels, GL_RGBA,
                        type, values);
    };
    write(TextureUnit::ground_shape, shape_, GL_FLOAT, shape.data());
    write(TextureUnit::ground_turf, turf_, GL_UNSIGNED_BYTE, turf.data());
    write(TextureUnit::ground_bare, bare_, GL_UNSIGNED_BYTE, bare.data());
}

GridPoint GpuGround::slot_of(ChunkCoord chunk) const {
    return {chunk.x - floor_divide(chunk.x, slots_) * slots_,
            chunk.z - floor_divide(chunk.z, slots_) * slots_};
}

}  // namespace undercroft
