#include "engine/render/culler.h"

#include <algorithm>
#include <tuple>

namespace undercroft {
namespace {

/// A chunk is far once it is this many times its own diagonal away.
constexpr float far_diagonals = 1;

/// From this many, it is too small a part of the picture to be cut at the picture's edge.
constexpr float uncut_diagonals = 5;

/// How far from its stand a lamp may be put, to keep it off the flame and the wall.
constexpr float lamp_clearance_m = 0.4F;

/// How far a piece's halo may reach past it.
constexpr float halo_m = 0.8F;

bool is_shown(const GpuChunks::Item& item, const GpuDrawables::Entry& piece,
              const InstanceFilter& filter) {
    return item.stratum >= filter.first && item.stratum <= filter.last &&
           filter.shows(piece, item.centre.y, static_cast<float>(item.order) * 0x1p-16F);
}

/// The share of a thinned drawable's instances that is drawn at a distance, as in
/// shaders/surface.vert.
float unthinned_share(float distance, const CullView& cull_view) {
    const float nearness = std::min(cull_view.thinning_m / std::max(distance, 1.0F), 1.0F);
    return std::max(nearness * nearness, 0.2F);
}

/// How far off the middle of a piece of that radius may be.
float sight_for(const Drawable& piece, float radius, const CullView& cull_view) {
    if (piece.draw_distance == DrawDistance::near) {
        return cull_view.near_m;
    }
    const bool is_full = piece.draw_distance == DrawDistance::full;
    return (is_full ? cull_view.sight_m : std::min(cull_view.sight_m, cull_view.middle_m)) + radius;
}

/// How far past its box an instance may be drawn out of doors: it may sway, and those that thinning
/// leaves grow by up to two thirds.
float overreach(bool is_thinned, float radius, float distance, const CullView& cull_view) {
    return radius * (is_thinned && distance + radius > cull_view.thinning_m ? 1.3F : 0.3F);
}

/// How many pixels across a piece is at that distance, for each metre of its radius.
float scale_at(float distance, const CullView& cull_view) {
    return 2 * cull_view.pixels_per_metre /
           (cull_view.is_perspective ? std::max(distance, 0.01F) : 1);
}

InstanceReference with_slot(InstanceReference reference, std::uint32_t slot) {
    reference.slot = slot;
    return reference;
}

}  // namespace

void Culler::cull(const DrawContext& context, const CullView& cull_view,
                  std::vector<InstanceRun>& runs, std::vector<std::size_t>& counts) {
    batches_.resize(context.drawables.meshes().size());
    if (cull_view.stops_at_walls) {
        trace_walls(context, cull_view);
    }
    const Frustum frustum(cull_view.clip);
    sight_chunks(context, cull_view, frustum);
    for (const VisibleChunk& seen : visible_) {
        for (const GpuChunks::Group& group : seen.chunk->groups) {
            if (!take_together(context, cull_view, seen, group)) {
                take_each(context, cull_view, frustum, seen, group);
            }
        }
    }

    runs.clear();
    counts.clear();
    for (auto& [near, far] : batches_) {
        std::sort(near.begin(), near.end(), [](const NearInstance& a, const NearInstance& b) {
            return std::tie(a.distance, a.order) < std::tie(b.distance, b.order);
        });
        for (const NearInstance& instance : near) {
            runs.push_back({instance.reference, 1});
        }
        runs.insert(runs.end(), far.begin(), far.end());
        counts.push_back(near.size());
        for (const InstanceRun& run : far) {
            counts.back() += run.count;
        }
        near.clear();
        far.clear();
    }
}

void Culler::trace_walls(const DrawContext& context, const CullView& cull_view) {
    const FrameView& view = context.view;
    occlusion_.look_from(cull_view.eye);
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const glm::vec3 eye = cull_view.eye - offset;
        if (chunk.items.empty() ||
            glm::distance(chunk.extent.nearest(eye), eye) > cull_view.sight_m) {
            continue;
        }
        for (const GpuChunks::Group& group : chunk.groups) {
            const GpuDrawables::Entry& piece = context.drawables.entries()[group.piece];
            const std::size_t end = group.first + (piece.occluders.empty() ? 0 : group.count);
            for (std::size_t i = group.first; i < end; ++i) {
                const GpuChunks::Item& item = chunk.items[i];
                const glm::vec3 gap = glm::abs(item.centre - eye) - item.half_size;

                // The near plane may cut into a wall that the eye is right beside.
                if (gap.y < 0 && std::max(gap.x, gap.z) > 2 * view.depth_range.x &&
                    glm::distance(item.centre, eye) < cull_view.sight_m &&
                    is_shown(item, piece, view.filter)) {
                    const Instance& rest = chunk.scene->instances[chunk.sources[i]];
                    const Pose* const pose = find_pose(chunk.poses, rest.id);
                    const Instance& instance = pose != nullptr ? pose->instance : rest;
                    occlusion_.add(instance, piece.occluders, offset,
                                   piece.extent.size().z * instance.scale.z);
                }
            }
        }
    }
}

void Culler::sight_chunks(const DrawContext& context, const CullView& cull_view,
                          const Frustum& frustum) {
    const FrameView& view = context.view;
    const InstanceFilter& filter = view.filter;

    visible_.clear();
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const Bounds box = chunk.extent.moved(offset);
        const float nearest_m = glm::distance(box.nearest(cull_view.eye), cull_view.eye);
        const float farthest_m = glm::length(box.reach_from(cull_view.eye));
        const Bounds drawn =
            box.grown(overreach(true, chunk.greatest_radius, farthest_m, cull_view) + halo_m);
        if (chunk.items.empty() || view.is_lost_in_haze(box) ||
            nearest_m > cull_view.sight_m + chunk_size_m / 2 || !frustum.may_see(drawn) ||
            context.is_behind_hills(drawn)) {
            continue;
        }
        const float diagonals =
            cull_view.is_perspective ? nearest_m / glm::length(box.size()) : far_diagonals;
        const bool is_far =
            diagonals >= far_diagonals && !cull_view.is_lamp && !cull_view.stops_at_walls;
        const bool is_filtered = box.min.y < filter.lowest || box.max.y > filter.highest ||
                                 chunk.highest < filter.first || chunk.deepest > filter.last;
        visible_.push_back({&chunk,
                            offset,
                            nearest_m,
                            farthest_m,
                            scale_at(nearest_m, cull_view),
                            scale_at(farthest_m, cull_view),
                            is_far,
                            is_far && !is_filtered && context.hills == nullptr &&
                                view.frame.method.culls_hidden &&
                                (diagonals >= uncut_diagonals || frustum.holds(box)),
                            {0, static_cast<std::int16_t>(coord.x - view.anchor.x),
                             static_cast<std::int16_t>(coord.z - view.anchor.z)}});
    }
    std::sort(visible_.begin(), visible_.end(), [](const VisibleChunk& a, const VisibleChunk& b) {
        return std::tie(a.nearest_m, a.chunk) < std::tie(b.nearest_m, b.chunk);
    });
}

inline bool Culler::take_together(const DrawContext& context, const CullView& cull_view,
                                  const VisibleChunk& seen, const GpuChunks::Group& group) {
    const GpuDrawables::Entry& piece = context.drawables.entries()[group.piece];
    const float share = context.view.filter.share_of(piece);
    if (share <= 0 || seen.nearest_m >= sight_for(piece, group.greatest_radius, cull_view)) {
        return true;
    }
    if (!seen.is_whole || share < 1 || seen.farthest_m >= sight_for(piece, 0, cull_view) ||
        (piece.is_thinned && seen.farthest_m > cull_view.thinning_m)) {
        return false;
    }
    const std::size_t mesh =
        context.drawables.mesh_for(piece, group.least_radius * seen.least_scale);
    if (mesh != context.drawables.mesh_for(piece, group.greatest_radius * seen.greatest_scale)) {
        return false;
    }

    for (std::uint32_t place = group.first, end = place + group.count; place < end;) {
        const std::uint32_t count = InstancePool::run_length(seen.chunk->pages, place, end);
        batches_[mesh].far.push_back(
            {with_slot(seen.reference, InstancePool::slot_of(seen.chunk->pages, place)), count});
        place += count;
    }
    return true;
}

void Culler::take_each(const DrawContext& context, const CullView& cull_view,
                       const Frustum& frustum, const VisibleChunk& seen,
                       const GpuChunks::Group& group) {
    const GpuDrawables::Entry& piece = context.drawables.entries()[group.piece];
    for (const GpuChunks::Item& item :
         std::span(seen.chunk->items).subspan(group.first, group.count)) {
        const glm::vec3 centre = item.centre + seen.offset;
        const float distance = glm::distance(centre, cull_view.eye);
        const float radius = glm::length(item.half_size);
        const bool may_move = piece.is_outdoors || piece.is_thinned || piece.sway > 0;
        const glm::vec3 reach =
            item.half_size + (piece.glows ? halo_m : 0) +
            (may_move ? overreach(piece.is_thinned, radius, distance, cull_view) : 0);
        if (!is_shown(item, piece, context.view.filter) || !frustum.may_see(centre, reach)) {
            continue;
        }

        const bool is_own_stand =
            cull_view.is_lamp && piece.is_lamp_stand && distance < radius + lamp_clearance_m;
        const bool is_thinned =
            piece.is_thinned &&
            static_cast<float>(item.rank) >= 256 * unthinned_share(distance - radius, cull_view);
        const Bounds box{centre - reach, centre + reach};
        if (distance >= sight_for(piece, radius, cull_view) || is_own_stand || is_thinned ||
            (cull_view.stops_at_walls && occlusion_.hides(box)) || context.is_behind_hills(box)) {
            continue;
        }

        auto& [near, far] =
            batches_[context.drawables.mesh_for(piece, radius * scale_at(distance, cull_view))];
        const InstanceReference reference = with_slot(seen.reference, item.slot);
        if (seen.is_far) {
            far.push_back({reference, 1});
        } else {
            near.push_back({distance, static_cast<std::uint32_t>(near.size()), reference});
        }
    }
}

}  // namespace undercroft
