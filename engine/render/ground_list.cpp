#include "engine/render/ground_list.h"

#include <algorithm>

#include "engine/render/frustum.h"

namespace undercroft {
namespace {

/// Squares merge into larger ones by the time that they look this small.
constexpr float least_square_pixels = 7;

/// A chunk's level is chosen with this to spare, since the shader's arithmetic is not ours.
constexpr float safety = 1.01F;

/// As in shaders/ground.vert: when a vertex begins to slide.
constexpr float morph_start = 0.6F;

/// Where it is across the chunk, from 0 to 1, and for a cut side, which way that faces and whether
/// this is its foot.
struct GridVertex {
    glm::vec2 uv;
    glm::vec3 side;
};

/// How many samples wide a square must be to be worth drawing: x times its distance, plus y.
glm::vec2 coarseness_of(const CullView& cull_view) {
    const float samples = least_square_pixels / (cull_view.pixels_per_metre * ground_spacing_m);
    return cull_view.is_perspective ? glm::vec2(samples, 0) : glm::vec2(0, samples);
}

bool is_dry(const Bounds& land, const FrameView& view) {
    constexpr float highest_wave_m = 0.15F;  // As they lap in shaders/ground.glsl.
    return land.min.y > view.sea_level.value_or(0) + highest_wave_m &&
           !(view.shaft && view.shaft->area.meets(on_plan(land)));
}

std::uint16_t index_of(GridPoint sample) {
    return static_cast<std::uint16_t>(sample.y * (ground_squares + 1) + sample.x);
}

/// The triangles are those of `surface_at`.
void add_grid(int step, std::vector<std::uint16_t>& indices) {
    for (const GridPoint square : GridRect{{0, 0}, GridPoint(ground_squares / step)}) {
        for (const GridPoint corner : {GridPoint(0, 0), {1, 1}, {1, 0}, {0, 0}, {0, 1}, {1, 1}}) {
            indices.push_back(index_of((square + corner) * step));
        }
    }
}

void add_side(GridPoint way, std::vector<GridVertex>& vertices,
              std::vector<std::uint16_t>& indices) {
    for (int i = 0; i <= ground_squares; ++i) {
        const float along = static_cast<float>(i) / ground_squares - 0.5F;
        const glm::vec2 uv = 0.5F + glm::vec2(way) * 0.5F + glm::vec2(across(way)) * along;
        const auto top = static_cast<int>(vertices.size());
        vertices.push_back({uv, at_height(way, 0)});
        vertices.push_back({uv, at_height(way, 1)});
        for (const int corner : {0, 1, 3, 0, 3, 2}) {
            if (i < ground_squares) {
                indices.push_back(static_cast<std::uint16_t>(top + corner));
            }
        }
    }
}

}  // namespace

int GroundList::sliding_block(const CullView& cull_view, float distance) {
    int squares = GpuGround::block_squares;
    while (squares < 1 << (levels - 1) && coarseness_of(cull_view).x * distance * safety >
                                              morph_start * static_cast<float>(squares)) {
        squares *= 2;
    }
    return squares;
}

GroundList::GroundList() {
    std::vector<GridVertex> vertices;
    for (const GridPoint sample : GridRect{{0, 0}, GridPoint(ground_squares + 1)}) {
        vertices.push_back({glm::vec2(sample) / float{ground_squares}, {}});
    }
    std::vector<std::uint16_t> indices;
    for (std::size_t part = 0; part < part_count; ++part) {
        const std::size_t first = indices.size();
        if (part < levels) {
            add_grid(1 << part, indices);
        } else {
            add_side(grid_steps.at(part - levels), vertices, indices);
        }
        parts_.at(part) = {first, indices.size() - first};
    }

    glBindVertexArray(layout_.name());
    upload(GL_ARRAY_BUFFER, vertices_, vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
    point_per_vertex(0, 2, sizeof(GridVertex), offsetof(GridVertex, uv));
    point_per_vertex(1, 3, sizeof(GridVertex), offsetof(GridVertex, side));
    glBindVertexArray(0);
}

void GroundList::draw(const DrawContext& context, const CullView& cull_view, Shaders shaders,
                      float sunk_m) {
    gather(context, cull_view);
    if (staged_ != uploaded_) {
        upload(GL_ARRAY_BUFFER, references_, staged_, GL_STREAM_DRAW);
        std::swap(staged_, uploaded_);
    }

    for (const Shader* shader : {&shaders.general, &shaders.dry}) {
        shader->resume();
        context.chunks.ground().apply(*shader, context.view.anchor);
        shader->set("u_clip", cull_view.clip);
        shader->set("u_eye", cull_view.eye);
        shader->set("u_coarseness", coarseness_of(cull_view));
        shader->set("u_sunk", sunk_m);
    }

    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, references_.name());
    std::size_t offset = 0;
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const std::size_t count = batches_.at(batch).size();
        if (count == 0) {
            continue;
        }
        (batch % 2 == 0 ? shaders.dry : shaders.general).resume();
        const auto [first_index, index_count] = parts_.at(batch / 2);
        point_per_instance(2, 4, GL_SHORT, sizeof(Reference), offset);
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_SHORT,
                                buffer_offset(first_index * sizeof(std::uint16_t)),
                                static_cast<GLsizei>(count));
        offset += count * sizeof(Reference);
        context.count_draw(count * index_count / 3);
        pacer_.add(count * index_count / 3);
    }
}

void GroundList::gather(const DrawContext& context, const CullView& cull_view) {
    for (auto& batch : batches_) {
        batch.clear();
    }

    const Frustum frustum(cull_view.clip);
    const glm::vec2 coarseness = coarseness_of(cull_view);
    for (const auto& [coord, patch] : context.chunks.ground().patches()) {
        const glm::vec3 offset = coord.offset_from(context.view.anchor);
        const Bounds box = patch.bounds.moved(offset);
        const float distance = glm::distance(box.nearest(cull_view.eye), cull_view.eye);
        if (distance > cull_view.sight_m) {
            continue;
        }

        const glm::vec<2, std::int16_t> chunk(on_plan(offset) / chunk_size_m);
        const glm::vec<2, std::int16_t> last(patch.last_sample);
        const std::pair entry(distance, Reference{chunk.x, chunk.y, last.x, last.y});
        if (frustum.may_see(box) && !context.is_behind_hills(box)) {
            const float samples = (coarseness.x * distance + coarseness.y) / safety;
            std::size_t level = 0;
            while (level + 1 < levels && samples >= static_cast<float>(1 << level)) {
                ++level;
            }
            batches_.at(2 * level + (is_dry(box, context.view) ? 0 : 1)).push_back(entry);
        }
        for (std::size_t way = 0; way < grid_steps.size(); ++way) {
            if (patch.is_cut.at(way) && !context.view.frame.is_hazed()) {
                batches_.at(2 * (levels + way) + 1).push_back(entry);
            }
        }
    }

    staged_.clear();
    for (auto& batch : batches_) {
        std::sort(batch.begin(), batch.end());
        for (const auto& [distance, reference] : batch) {
            staged_.push_back(reference);
        }
    }
}

}  // namespace undercroft
