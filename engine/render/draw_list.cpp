#include "engine/render/draw_list.h"

#include <algorithm>

#include "engine/render/frustum.h"

namespace undercroft {
namespace {

// As in shaders/instance.glsl.
constexpr GLuint slot_location = 4;
constexpr GLuint chunk_location = 5;

void point_attribute(GLuint location, GLint components, GLenum type, GLsizei stride,
                     std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribIPointer(location, components, type, stride, buffer_offset(offset));
    glVertexAttribDivisor(location, 1);
}

}  // namespace

void DrawList::build(const GpuChunks& chunks, const GpuKit& kit, const FrameView& view,
                     const glm::mat4& clip) {
    batches_.resize(kit.meshes().size());
    for (std::vector<Visible>& batch : batches_) {
        batch.clear();
    }

    const Frustum frustum(clip);
    for (const auto& [coord, chunk] : chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        if (chunk.items.empty() ||
            !frustum.may_see(chunk.extent.centre() + offset, chunk.extent.size() / 2.0F)) {
            continue;
        }
        const auto chunk_x = static_cast<std::int16_t>(coord.x - view.anchor.x);
        const auto chunk_z = static_cast<std::int16_t>(coord.z - view.anchor.z);

        const float order_step = 1 / static_cast<float>(chunk.items.size());
        for (const GpuChunks::Item& item : chunk.items) {
            const glm::vec3 centre = item.centre + offset;
            const GpuKit::GpuPiece& piece = kit.pieces()[item.piece];
            const float order = static_cast<float>(&item - chunk.items.data()) * order_step;
            if (!frustum.may_see(centre, item.half_size) ||
                !view.shows(piece.role, centre.y, order)) {
                continue;
            }
            const float distance = glm::distance(centre, view.eye);
            const float radius = glm::length(item.half_size);
            if (distance - radius < view.sight_m) {
                const float pixels = 2 * radius * view.pixels_per_metre(distance);
                batches_[kit.mesh_for(piece, pixels)].push_back(
                    {distance, {item.slot, chunk_x, chunk_z}});
            }
        }
    }

    // Stable, so that a tie does not depend on which slots the pool happened to lend.
    for (std::vector<Visible>& batch : batches_) {
        std::stable_sort(batch.begin(), batch.end(), [](const Visible& a, const Visible& b) {
            return a.distance < b.distance;
        });
    }
    upload_if_changed();
}

void DrawList::upload_if_changed() {
    staged_.clear();
    for (const std::vector<Visible>& batch : batches_) {
        for (const Visible& visible : batch) {
            staged_.push_back(visible.reference);
        }
    }
    if (staged_ != uploaded_) {
        upload(GL_ARRAY_BUFFER, buffer_, staged_, GL_STREAM_DRAW);
        std::swap(staged_, uploaded_);
    }
}

void DrawList::draw(const GpuKit& kit, const Shader& shader, Materials materials,
                    FrameStats& stats) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    std::size_t offset = 0;

    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const std::size_t count = batches_[i].size();
        if (count == 0) {
            continue;
        }
        const auto draw_indices = [&](std::size_t first, std::size_t indices) {
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                    buffer_offset(first * sizeof(std::uint32_t)),
                                    static_cast<GLsizei>(count));
            stats.draw_calls += 1;
            stats.triangles += count * indices / 3;
        };

        // With no base instance in OpenGL 3.3, the attributes are pointed at the batch instead.
        const GpuKit::GpuMesh& mesh = kit.meshes()[i];
        glBindVertexArray(mesh.layout.name());
        point_attribute(slot_location, 1, GL_UNSIGNED_INT, sizeof(Reference), offset);
        point_attribute(chunk_location, 2, GL_SHORT, sizeof(Reference),
                        offset + offsetof(Reference, chunk_x));
        offset += count * sizeof(Reference);

        if (materials == Materials::ignored) {
            draw_indices(0, mesh.parts.back().first_index + mesh.parts.back().index_count);
            continue;
        }
        for (const GpuKit::Part& part : mesh.parts) {
            shader.set("u_colour", part.colour);
            shader.set("u_emission", part.emission);
            bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *part.texture);
            draw_indices(part.first_index, part.index_count);
        }
    }
}

}  // namespace undercroft
