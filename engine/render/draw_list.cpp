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
constexpr GLuint row_location = 6;

constexpr std::uint32_t row_size = 8;

bool is_among(Role role, DrawList::Roles roles) {
    return roles == DrawList::Roles::all || is_wild(role) == (roles == DrawList::Roles::wild);
}

}  // namespace

void DrawList::build(const DrawContext& context, std::span<const Lens> lenses) {
    const FrameView& view = context.view;
    const Subject subject{context.chunks.revision(), view.anchor,         view.filter,
                          view.frame.camera.focus(), view.frame.loaded_m, view.frame.method};
    const Subject before = std::exchange(subject_, subject);
    if (before == subject &&
        std::equal(lenses.begin(), lenses.end(), lenses_.begin(), lenses_.end())) {
        return;
    }
    const Stopwatch stopwatch;
    lenses_.assign(lenses.begin(), lenses.end());
    culler_.cull(context, lenses, found_, found_counts_);
    if (found_ != uploaded_ || found_counts_ != counts_ ||
        before.method.is_instanced != subject.method.is_instanced) {
        std::swap(found_, uploaded_);
        counts_ = found_counts_;
        upload_references(subject.method.is_instanced);
        context.stats.instances_listed += size();
    }
    context.stats.culling_ms += stopwatch.elapsed_ms();
}

std::size_t DrawList::size() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0});
}

bool DrawList::has_any(const DrawContext& context, Roles roles) const {
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i] > 0 && is_among(context.kit.meshes()[i].role, roles)) {
            return true;
        }
    }
    return false;
}

/// They are written straight into the buffer, since a wide view has megabytes of them.
void DrawList::upload_references(bool is_instanced) {
    const auto has_rows = [&](std::size_t count) {
        return is_instanced && count >= least_for_rows;
    };
    batches_.clear();
    std::size_t total = 0;
    const InstanceRun* run = uploaded_.data();
    for (const std::size_t count : counts_) {
        std::size_t rows = 0;
        for (std::size_t seen = 0; seen < count; seen += run++->count) {
            rows += run->count / row_size;
        }
        rows = has_rows(count) ? rows : 0;
        batches_.push_back({count - rows * row_size, rows});
        total += batches_.back().singles + rows;
    }
    if (total == 0) {
        return;
    }

    InstanceReference* single = map_buffer(total);
    run = uploaded_.data();
    for (const Batch& batch : batches_) {
        InstanceReference* row = single + batch.singles;
        for (std::size_t left = batch.singles + batch.rows * row_size; left > 0;) {
            auto [reference, count] = *run++;
            left -= count;
            for (; batch.rows > 0 && count >= row_size; count -= row_size) {
                *row++ = reference;
                reference.tag_and_slot += row_size;
            }
            for (; count > 0; --count, ++reference.tag_and_slot) {
                *single++ = reference;
            }
        }
        single = row;
    }
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

InstanceReference* DrawList::map_buffer(std::size_t references) {
    const auto bytes = static_cast<GLsizeiptr>(references * sizeof(InstanceReference));
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    if (bytes > capacity_ || bytes < capacity_ / 4) {
        capacity_ = bytes + bytes / 8;
        glBufferData(GL_ARRAY_BUFFER, capacity_, nullptr, GL_STREAM_DRAW);
    }
    void* const memory = glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes,
                                          GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    if (memory == nullptr) {
        throw RunError("OpenGL ran out of memory while listing instances. Try a smaller level.");
    }
    return static_cast<InstanceReference*>(memory);
}

template <typename Visit>
void DrawList::for_each_batch(const DrawContext& context, Roles roles, Visit visit) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());

    // With no base instance in OpenGL 3.3, the attributes are pointed at the batch instead.
    const auto draw = [&](const GpuKit::GpuMesh& mesh, std::size_t first_reference,
                          std::size_t references, GLuint each) {
        constexpr GLsizei stride = sizeof(InstanceReference);
        const std::size_t offset = first_reference * stride;
        glBindVertexArray(mesh.layout.name());
        point_per_instance(slot_location, 1, GL_UNSIGNED_INT, stride, offset, each);
        point_per_instance(chunk_location, 2, GL_SHORT, stride,
                           offset + offsetof(InstanceReference, chunk_x), each);
        glVertexAttribI1i(row_location, static_cast<GLint>(each));
        visit(mesh, [&](std::size_t first, std::size_t indices) {
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                    buffer_offset(first * sizeof(std::uint32_t)),
                                    static_cast<GLsizei>(references * each));
            context.count_draw(references * each * indices / 3);
        });
    };

    std::size_t first = 0;
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const auto [singles, rows] = batches_[i];
        const GpuKit::GpuMesh& mesh = context.kit.meshes()[i];
        if (is_among(mesh.role, roles)) {
            const std::size_t at_once = context.view.frame.method.is_instanced ? singles : 1;
            for (std::size_t done = 0; done < singles; done += at_once) {
                draw(mesh, first + done, at_once, 1);
            }
            if (rows > 0) {
                draw(mesh, first + singles, rows, row_size);
            }
        }
        first += singles + rows;
    }
}

void DrawList::draw_parts(const DrawContext& context, const Shader& shader,
                          std::vector<GpuKit::Part> GpuKit::GpuMesh::*parts, Roles roles) const {
    const auto palette = static_cast<std::size_t>(context.view.frame.look.palette);
    for_each_batch(context, roles, [&](const GpuKit::GpuMesh& mesh, auto draw) {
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

void DrawList::draw_surfaces(const DrawContext& context, const Shader& shader, Roles roles) const {
    draw_parts(context, shader, &GpuKit::GpuMesh::parts, roles);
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
    for_each_batch(context, Roles::all, [](const GpuKit::GpuMesh& mesh, auto draw) {
        if (mesh.casting_indices > 0) {
            draw(0, mesh.casting_indices);
        }
    });
    glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace undercroft
