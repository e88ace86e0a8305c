#include "engine/render/draw_list.h"

#include <algorithm>
#include <numeric>

#include "engine/core/error.h"
#include "engine/core/stopwatch.h"

namespace undercroft {
namespace {

// As in shaders/instance.glsl.
constexpr GLuint slot_location = 4;
constexpr GLuint chunk_location = 5;

}  // namespace

void DrawList::build(const DrawContext& context, std::span<const Lens> lenses) {
    const FrameView& view = context.view;
    const Subject subject{context.chunks.revision(), view.anchor,         view.filter,
                          view.frame.camera.focus(), view.frame.loaded_m, view.frame.method};
    if (std::exchange(subject_, subject) == subject &&
        std::equal(lenses.begin(), lenses.end(), lenses_.begin(), lenses_.end())) {
        return;
    }
    const Stopwatch stopwatch;
    lenses_.assign(lenses.begin(), lenses.end());
    culler_.cull(context, lenses, found_, counts_);
    if (found_ != uploaded_) {
        std::swap(found_, uploaded_);
        upload_references();
        context.stats.instances_listed += size();
    }
    context.stats.culling_ms += stopwatch.elapsed_ms();
}

std::size_t DrawList::size() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0});
}

/// They are written straight into the buffer, since a wide view has megabytes of them.
void DrawList::upload_references() {
    const auto bytes = static_cast<GLsizeiptr>(size() * sizeof(InstanceReference));
    if (bytes == 0) {
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    if (bytes > capacity_ || bytes < capacity_ / 4) {
        capacity_ = bytes + bytes / 8;
        glBufferData(GL_ARRAY_BUFFER, capacity_, nullptr, GL_STREAM_DRAW);
    }
    auto* next = static_cast<InstanceReference*>(glMapBufferRange(
        GL_ARRAY_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
    if (next == nullptr) {
        throw RunError("OpenGL ran out of memory while listing instances. Try a smaller level.");
    }
    for (auto [reference, count] : uploaded_) {
        for (; count > 0; --count, ++reference.tag_and_slot) {
            *next++ = reference;
        }
    }
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

template <typename Visit>
void DrawList::for_each_batch(const DrawContext& context, Visit visit) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    std::size_t offset = 0;

    for (std::size_t i = 0; i < counts_.size(); ++i) {
        const std::size_t count = counts_[i];
        if (count == 0) {
            continue;
        }
        // With no base instance in OpenGL 3.3, the attributes are pointed at the batch instead.
        const GpuKit::GpuMesh& mesh = context.kit.meshes()[i];
        glBindVertexArray(mesh.layout.name());
        const std::size_t at_once = context.view.frame.method.is_instanced ? count : 1;
        const auto draw_indices = [&](std::size_t first, std::size_t indices) {
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                    buffer_offset(first * sizeof(std::uint32_t)),
                                    static_cast<GLsizei>(at_once));
            context.count_draw(at_once * indices / 3);
        };
        for (std::size_t done = 0; done < count; done += at_once) {
            point_per_instance(slot_location, 1, GL_UNSIGNED_INT, sizeof(InstanceReference),
                               offset);
            point_per_instance(chunk_location, 2, GL_SHORT, sizeof(InstanceReference),
                               offset + offsetof(InstanceReference, chunk_x));
            offset += at_once * sizeof(InstanceReference);
            visit(mesh, draw_indices);
        }
    }
}

void DrawList::draw_parts(const DrawContext& context, const Shader& shader,
                          std::vector<GpuKit::Part> GpuKit::GpuMesh::*parts) const {
    const auto palette = static_cast<std::size_t>(context.view.frame.look.palette);
    for_each_batch(context, [&](const GpuKit::GpuMesh& mesh, auto draw) {
        shader.set("u_sway", mesh.sway);
        const Lens& lens = context.view.lens;
        shader.set("u_reach", mesh.role == Role::cover  ? lens.cover_m
                              : mesh.role == Role::bush ? lens.bush_m
                                                        : 0);
        shader.set("u_thinning", mesh.role == Role::tree ? 1 / lens.thinning_m : 0);
        for (const GpuKit::Part& part : mesh.*parts) {
            const GpuKit::Finish& finish = part.finishes.at(palette);
            shader.set("u_colour", finish.colour);
            shader.set("u_emission", finish.emission);
            shader.set("u_gloss", finish.gloss);
            shader.set("u_flame", finish.is_flame ? 1.0F : 0.0F);
            shader.set("u_tinted", finish.is_tinted ? 1.0F : 0.0F);
            shader.set("u_nightly", finish.nightly);
            bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *finish.texture);
            shader.set("u_cutoff", part.cutoff);
            if (finish.is_two_sided) {
                glDisable(GL_CULL_FACE);
            }
            draw(part.first_index, part.index_count);
            glEnable(GL_CULL_FACE);
        }
    });
}

void DrawList::draw_surfaces(const DrawContext& context, const Shader& shader) const {
    draw_parts(context, shader, &GpuKit::GpuMesh::parts);
}

void DrawList::draw_cut_outs(const DrawContext& context, const Shader& shader) const {
    draw_parts(context, shader, &GpuKit::GpuMesh::cut_outs);
}

void DrawList::draw_halos(const DrawContext& context, const Shader& shader) const {
    draw_parts(context, shader, &GpuKit::GpuMesh::halos);
}

void DrawList::draw_casters(const DrawContext& context) const {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 3);
    for_each_batch(context, [](const GpuKit::GpuMesh& mesh, auto draw) {
        if (mesh.casting_indices > 0) {
            draw(0, mesh.casting_indices);
        }
    });
    glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace undercroft
