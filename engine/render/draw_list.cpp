#include "engine/render/draw_list.h"

#include <algorithm>

#include "engine/core/stopwatch.h"
#include "engine/render/frustum.h"

namespace undercroft {
namespace {

// As in shaders/instance.glsl.
constexpr GLuint slot_location = 4;
constexpr GLuint chunk_location = 5;

/// How far from its stand a lamp may be put, to keep it off the flame and the wall.
constexpr float lamp_clearance_m = 0.4F;

/// As in shaders/air.glsl: the share of what is loaded that is not wholly lost in haze.
constexpr float unhazed_share = 0.95F;

/// How far a piece's halo may reach past it.
constexpr float halo_m = 0.8F;

bool is_shown(const GpuChunks::Item& item, const GpuKit::GpuPiece& piece,
              const PieceFilter& filter) {
    return item.stratum >= filter.first && item.stratum <= filter.last &&
           filter.shows(piece.role, item.centre.y, static_cast<float>(item.order) * 0x1p-16F);
}

/// The share of a wood's trees that is drawn at a distance, as in shaders/surface.vert.
float share_of_wood(float distance, const Lens& lens) {
    const float nearness = std::min(lens.thinning_m / std::max(distance, 1.0F), 1.0F);
    return std::max(nearness * nearness, 0.2F);
}

}  // namespace

void DrawList::build(const DrawContext& context, std::span<const Lens> lenses) {
    const FrameView& view = context.view;
    const Subject subject{context.chunks.revision(), view.anchor, view.filter,
                          view.frame.camera.focus(), view.frame.loaded_m};
    if (std::exchange(subject_, subject) == subject &&
        std::equal(lenses.begin(), lenses.end(), lenses_.begin(), lenses_.end())) {
        return;
    }
    const Stopwatch stopwatch;
    lenses_.assign(lenses.begin(), lenses.end());
    batches_.resize(context.kit.meshes().size());
    for (std::vector<Visible>& batch : batches_) {
        batch.clear();
    }
    for (const Lens& lens : lenses) {
        if (lens.stops_at_walls) {
            trace_walls(context, lens);
        }
        gather(context, lens);
    }
    for (std::vector<Visible>& batch : batches_) {
        std::sort(batch.begin(), batch.end(), [](const Visible& a, const Visible& b) {
            return std::tie(a.distance, a.order) < std::tie(b.distance, b.order);
        });
    }
    upload_if_changed(context.stats);
    context.stats.culling_ms += stopwatch.elapsed_ms();
}

void DrawList::trace_walls(const DrawContext& context, const Lens& lens) {
    const FrameView& view = context.view;
    sightlines_.look_from(lens.eye);
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const glm::vec3 eye = lens.eye - offset;
        if (chunk.items.empty() || glm::distance(chunk.extent.nearest(eye), eye) > lens.sight_m) {
            continue;
        }
        for (std::size_t i = 0; i < chunk.before_cover; ++i) {
            const GpuChunks::Item& item = chunk.items[i];
            const GpuKit::GpuPiece& piece = context.kit.pieces()[item.piece];
            const glm::vec3 gap = glm::abs(item.centre - eye) - item.half_size;

            // The near plane may cut into a wall that the eye is right beside.
            if (!piece.blinds.empty() && gap.y < 0 &&
                std::max(gap.x, gap.z) > 2 * view.depth_range.x &&
                glm::distance(item.centre, eye) < lens.sight_m &&
                is_shown(item, piece, view.filter)) {
                const Instance& instance = chunk.scene->instances[i];
                sightlines_.add(instance, piece.blinds, offset,
                                piece.extent.size().z * instance.scale.z);
            }
        }
    }
}

void DrawList::gather(const DrawContext& context, const Lens& lens) {
    const FrameView& view = context.view;
    const Frustum frustum(lens.clip);
    const glm::vec2 focus = on_plan(view.frame.camera.focus() - view.anchor.corner());
    const float unhazed_m = view.frame.loaded_m * unhazed_share;
    const std::uint32_t tag = std::uint32_t{lens.tag} << InstancePool::slot_bits;

    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const Bounds box = chunk.extent.moved(offset);
        if (chunk.items.empty() || glm::distance(on_plan(box).nearest(focus), focus) > unhazed_m ||
            glm::distance(box.nearest(lens.eye), lens.eye) > lens.sight_m + chunk_size_m / 2 ||
            !frustum.may_see(chunk.extent.centre() + offset, chunk.extent.size() / 2.0F)) {
            continue;
        }
        const auto chunk_x = static_cast<std::int16_t>(coord.x - view.anchor.x);
        const auto chunk_z = static_cast<std::int16_t>(coord.z - view.anchor.z);
        const bool sees_cover = glm::distance(box.nearest(lens.eye), lens.eye) < lens.cover_m;
        for (const GpuChunks::Item& item :
             std::span(chunk.items).first(sees_cover ? chunk.items.size() : chunk.before_cover)) {
            const glm::vec3 centre = item.centre + offset;
            const GpuKit::GpuPiece& piece = context.kit.pieces()[item.piece];
            if (!is_shown(item, piece, view.filter) || !frustum.may_see(centre, item.half_size)) {
                continue;
            }

            const float distance = glm::distance(centre, lens.eye);
            const float radius = glm::length(item.half_size);
            const bool is_own_stand =
                lens.is_lamp && piece.is_lamp_stand && distance < radius + lamp_clearance_m;
            const float sight_m =
                piece.role == Role::cover
                    ? lens.cover_m
                    : std::min(lens.sight_m,
                               piece.role == Role::bush ? lens.bush_m : lens.sight_m) +
                          radius;
            const bool is_thinned =
                piece.role == Role::tree &&
                static_cast<float>(item.rank) >= 256 * share_of_wood(distance - radius, lens);
            const glm::vec3 reach = item.half_size + (piece.glows ? halo_m : 0);
            if (distance < sight_m && !is_own_stand && !is_thinned &&
                !(lens.stops_at_walls && sightlines_.hides({centre - reach, centre + reach}))) {
                const float pixels = 2 * radius * lens.pixels_per_metre /
                                     (lens.is_perspective ? std::max(distance, 0.01F) : 1);
                std::vector<Visible>& batch = batches_[context.kit.mesh_for(piece, pixels)];
                batch.push_back({distance,
                                 static_cast<std::uint32_t>(batch.size()),
                                 {tag | item.slot, chunk_x, chunk_z}});
            }
        }
    }
}

void DrawList::upload_if_changed(FrameStats& stats) {
    staged_.clear();
    for (const std::vector<Visible>& batch : batches_) {
        for (const Visible& visible : batch) {
            staged_.push_back(visible.reference);
        }
    }
    if (staged_ != uploaded_) {
        upload(GL_ARRAY_BUFFER, buffer_, staged_, GL_STREAM_DRAW);
        std::swap(staged_, uploaded_);
        stats.instances_listed += uploaded_.size();
    }
}

template <typename Visit>
void DrawList::for_each_batch(const DrawContext& context, Visit visit) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    std::size_t offset = 0;

    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const std::size_t count = batches_[i].size();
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
            point_per_instance(slot_location, 1, GL_UNSIGNED_INT, sizeof(Reference), offset);
            point_per_instance(chunk_location, 2, GL_SHORT, sizeof(Reference),
                               offset + offsetof(Reference, chunk_x));
            offset += at_once * sizeof(Reference);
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
