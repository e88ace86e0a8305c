#include "engine/render/passes/bedrock_pass.h"

#include "engine/render/frustum.h"

namespace undercroft {
namespace {

constexpr int squares_a_side = BedrockCell::side - 1;
constexpr std::size_t triangles_a_cell = std::size_t{2} * squares_a_side * squares_a_side;

/// How far the shader may move a corner on the plan, and lift it.
constexpr float roughness_m = 1;

/// A little under the tops of the walls.
constexpr float raised_m = storey_height_m - 0.32F;

}  // namespace

BedrockPass::BedrockPass(ShaderLibrary& shaders)
    : shader_(shaders.add("bedrock.vert", "surface.frag")) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    point_per_instance(0, 2, GL_INT, sizeof(BedrockCell), offsetof(BedrockCell, cell));
    point_per_instance(1, 4, GL_UNSIGNED_INT, sizeof(BedrockCell),
                       offsetof(BedrockCell, distances));
}

void BedrockPass::update(std::span<const ChunkCoord> changed) {
    for (const ChunkCoord chunk : changed) {
        for (const ChunkCoord near : ChunkRange::around(chunk, 1).chunks()) {
            cells_.erase(near);
        }
    }
}

void BedrockPass::draw(const DrawContext& context, Lighting& lighting) {
    const FrameView& view = context.view;
    if (std::exchange(height_, view.frame.base_height) != view.frame.base_height) {
        cells_.clear();
    }
    stage_cells(context);
    if (staged_.empty()) {
        return;
    }
    if (staged_ != uploaded_) {
        upload(GL_ARRAY_BUFFER, buffer_, staged_, GL_STREAM_DRAW);
        std::swap(staged_, uploaded_);
    }

    lighting.use(shader_, view);
    const auto first_corner = [](std::int64_t chunk) {
        return static_cast<std::int32_t>(chunk * chunk_cells * squares_a_side);
    };
    shader_.set("u_first_corner",
                glm::ivec2(first_corner(view.anchor.x), first_corner(view.anchor.z)));
    shader_.set("u_bedrock", glm::vec3(height_, cell_size_m, bedrock_reach_m));
    shader_.set(
        "u_raised",
        view.frame.bedrock == Frame::Bedrock::raised && view.filter.spans(height_) ? raised_m : 0);
    shader_.set("u_turf", view.atmosphere.mood.turf);
    shader_.set("u_rock", view.atmosphere.mood.rock);
    shader_.set("u_gloss", glm::vec2(0, 1));
    bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, context.drawables.white());

    glBindVertexArray(layout_.name());
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3 * triangles_a_cell,
                          static_cast<GLsizei>(uploaded_.size()));
    context.stats.draw_calls += 1;
    context.stats.triangles += triangles_a_cell * uploaded_.size();
}

/// Lists the cells of the chunks in view, counted from the camera's chunk.
void BedrockPass::stage_cells(const DrawContext& context) {
    staged_.clear();
    if (context.chunks.chunks().empty()) {
        return;
    }
    const ChunkRange range = range_of(context.chunks.chunks()).padded(1);
    std::erase_if(cells_, [&](const auto& entry) { return !range.contains(entry.first); });

    const Frustum frustum(context.view.cull_view.clip);
    const auto sees = [&](GridPoint first, int cells) {
        const float half = static_cast<float>(cells) * cell_size_m / 2;
        return frustum.may_see(
            at_height(glm::vec2(first) * cell_size_m + half,
                      height_ + (raised_m - bedrock_depth_m) / 2),
            glm::vec3(half, (raised_m + bedrock_depth_m) / 2, half) + roughness_m);
    };
    for (const GridPoint step : GridRect{{0, 0}, GridPoint(range.width(), range.depth())}) {
        const ChunkCoord chunk{range.first.x + step.x, range.first.z + step.y};
        const ChunkCoord anchor = context.view.anchor;
        const GridPoint first = GridPoint(chunk.x - anchor.x, chunk.z - anchor.z) * chunk_cells;
        if (!sees(first, chunk_cells)) {
            continue;
        }
        for (const BedrockCell& cell : cells_of(chunk, context.chunks)) {
            if (sees(first + cell.cell, 1)) {
                staged_.push_back({first + cell.cell, cell.distances});
            }
        }
    }
}

const std::vector<BedrockCell>& BedrockPass::cells_of(ChunkCoord chunk, const GpuChunks& chunks) {
    const auto [entry, is_new] = cells_.try_emplace(chunk);
    if (is_new) {
        const ShadowGeometry shadow_geometry = chunks.shadow_geometry_near(chunk, bedrock_survey);
        if (!shadow_geometry.patches.empty() || !shadow_geometry.segments.empty()) {
            entry->second = find_bedrock(shadow_geometry, height_);
        }
    }
    return entry->second;
}

}  // namespace undercroft
