#include "engine/render/draw_list.h"

#include <algorithm>
#include <numeric>

#include "engine/core/stopwatch.h"

namespace undercroft {
namespace {

// As in shaders/instance.glsl.
constexpr GLuint slot_location = 4;
constexpr GLuint chunk_location = 5;
constexpr GLuint row_location = 6;

constexpr std::uint32_t row_size = 8;

}  // namespace

void DrawList::build(const DrawContext& context, const CullView& cull_view) {
    const FrameView& view = context.view;
    const CacheKey cache_key{cull_view,        context.chunks.revision(), view.anchor,
                             view.filter,      view.frame.camera.focus(), view.frame.loaded_m,
                             view.frame.method};
    const CacheKey before = std::exchange(cache_key_, cache_key);
    if (before == cache_key) {
        return;
    }
    const Stopwatch stopwatch;
    culler_.cull(context, cull_view, found_, found_counts_);
    if (found_ != uploaded_ || found_counts_ != counts_ ||
        before.method.is_instanced != cache_key.method.is_instanced) {
        std::swap(found_, uploaded_);
        counts_ = found_counts_;
        upload_references(cache_key.method.is_instanced);
        context.stats.instances_listed += size();
    }
    context.stats.culling_ms += stopwatch.elapsed_ms();
}

std::size_t DrawList::size() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0});
}

bool DrawList::has_any(const DrawContext& context, bool is_outdoors) const {
    const GpuDrawables& drawables = context.drawables;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i] > 0 &&
            drawables.entries()[drawables.meshes()[i].piece].is_outdoors == is_outdoors) {
            return true;
        }
    }
    return false;
}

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

    references_.resize(total);
    InstanceReference* single = references_.data();
    run = uploaded_.data();
    for (const Batch& batch : batches_) {
        InstanceReference* row = single + batch.singles;
        for (std::size_t left = batch.singles + batch.rows * row_size; left > 0;) {
            auto [reference, count] = *run++;
            left -= count;
            for (; batch.rows > 0 && count >= row_size; count -= row_size) {
                *row++ = reference;
                reference.slot += row_size;
            }
            for (; count > 0; --count, ++reference.slot) {
                *single++ = reference;
            }
        }
        single = row;
    }
    upload(GL_ARRAY_BUFFER, buffer_, references_, GL_STREAM_DRAW);
}

template <typename Visit>
void DrawList::for_each_batch(const DrawContext& context, Visit visit) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());

    // With no base instance in OpenGL 3.3, the attributes are pointed at the batch instead.
    const auto draw = [&](const GpuDrawables::GpuMesh& mesh, std::size_t first_reference,
                          std::size_t references, GLuint each) {
        constexpr GLsizei stride = sizeof(InstanceReference);
        const std::size_t offset = first_reference * stride;
        glBindVertexArray(mesh.layout.name());
        point_per_instance(slot_location, 1, GL_UNSIGNED_INT, stride, offset, each);
        point_per_instance(chunk_location, 2, GL_SHORT, stride,
                           offset + offsetof(InstanceReference, chunk_x), each);
        glVertexAttribI4i(row_location, static_cast<GLint>(each), 0, 0, 0);
        visit(mesh, [&](std::size_t first, std::size_t indices) {
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                    buffer_offset(first * sizeof(std::uint32_t)),
                                    static_cast<GLsizei>(references * each));
            const std::size_t triangles = references * each * indices / 3;
            context.count_draw(triangles);
            pacer_.add(triangles);
        });
    };

    std::size_t first = 0;
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const auto [singles, rows] = batches_[i];
        const GpuDrawables::GpuMesh& mesh = context.drawables.meshes()[i];

        const std::size_t at_once = context.view.frame.method.is_instanced ? singles : 1;
        for (std::size_t done = 0; done < singles; done += at_once) {
            draw(mesh, first + done, at_once, 1);
        }
        if (rows > 0) {
            draw(mesh, first + singles, rows, row_size);
        }
        first += singles + rows;
    }
}

void DrawList::draw_parts(const DrawContext& context, const Shader& shader,
                          std::vector<GpuDrawables::Part> GpuDrawables::GpuMesh::*parts,
                          std::optional<bool> is_outdoors) const {
    const CullView& cull_view = context.view.cull_view;
    for_each_batch(context, [&](const GpuDrawables::GpuMesh& mesh, auto draw) {
        const Drawable& drawable = context.drawables.entries()[mesh.piece];
        if ((mesh.*parts).empty() || is_outdoors == !drawable.is_outdoors) {
            return;
        }
        shader.set("u_sway", glm::vec2(drawable.sway, 1 / std::max(drawable.height, 0.01F)));
        shader.set("u_reach", cull_view.reach_of(drawable.draw_distance));
        shader.set("u_thinning", drawable.is_thinned ? 1 / cull_view.thinning_m : 0);
        for (const GpuDrawables::Part& part : mesh.*parts) {
            const auto repaint = part.repaints.find(context.view.frame.environment.palette);
            const GpuDrawables::GpuMaterial& material =
                repaint != part.repaints.end() ? repaint->second : part.material;
            shader.set("u_colour", material.colour);
            shader.set("u_emission", material.emission);
            shader.set("u_gloss", material.gloss);
            shader.set("u_flame", material.is_flame ? 1.0F : 0.0F);
            shader.set("u_tinted", material.is_tinted ? 1.0F : 0.0F);
            shader.set("u_nightly", material.nightly);
            bind_texture(TextureUnit::albedo, GL_TEXTURE_2D, *material.texture);
            shader.set("u_cutoff", part.cutoff);
            if (material.is_two_sided) {
                glDisable(GL_CULL_FACE);
            }
            draw(part.first_index, part.index_count);
            glEnable(GL_CULL_FACE);
        }
    });
}

void DrawList::draw_surfaces(const DrawContext& context, const Shader& shader,
                             bool is_outdoors) const {
    draw_parts(context, shader, &GpuDrawables::GpuMesh::parts, is_outdoors);
}

void DrawList::draw_cut_outs(const DrawContext& context, const Shader& shader) const {
    draw_parts(context, shader, &GpuDrawables::GpuMesh::cut_outs);
}

void DrawList::draw_halos(const DrawContext& context, const Shader& shader) const {
    draw_parts(context, shader, &GpuDrawables::GpuMesh::halos);
}

void DrawList::draw_casters(const DrawContext& context) const {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 3);
    for_each_batch(context, [](const GpuDrawables::GpuMesh& mesh, auto draw) {
        if (mesh.casting_indices > 0) {
            draw(0, mesh.casting_indices);
        }
    });
    glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace undercroft
