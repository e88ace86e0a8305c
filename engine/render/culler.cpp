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

/// How far off the middle of a piece of that radius may be.
float sight_for(Role role, float radius, const Lens& lens) {
    if (role == Role::cover) {
        return lens.cover_m;
    }
    return std::min(lens.sight_m, role == Role::bush ? lens.bush_m : lens.sight_m) + radius;
}

/// How far past its box a piece may be drawn out of doors: plants sway, and a thinned wood's trees
/// grow by up to two thirds.
float overreach(Role role, float radius, float distance, const Lens& lens) {
    const bool grows = role == Role::tree && distance + radius > lens.thinning_m;
    return is_wild(role) ? radius * (grows ? 1.3F : 0.3F) : 0;
}

/// How many pixels across a piece is at that distance, for each metre of its radius.
float scale_at(float distance, const Lens& lens) {
    return 2 * lens.pixels_per_metre / (lens.is_perspective ? std::max(distance, 0.01F) : 1);
}

InstanceReference with_slot(InstanceReference reference, std::uint32_t slot) {
    reference.tag_and_slot |= slot;
    return reference;
}

}  // namespace

void Culler::cull(const DrawContext& context, std::span<const Lens> lenses,
                  std::vector<InstanceRun>& runs, std::vector<std::size_t>& counts) {
    batches_.resize(context.kit.meshes().size());
    for (const Lens& lens : lenses) {
        if (lens.stops_at_walls) {
            trace_walls(context, lens);
        }
        const Frustum frustum(lens.clip);
        sight_chunks(context, lens, frustum);
        for (const Sighting& seen : sightings_) {
            for (const GpuChunks::Group& group : seen.chunk->groups) {
                if (!take_together(context, lens, seen, group)) {
                    take_each(context, lens, frustum, seen, group);
                }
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

void Culler::trace_walls(const DrawContext& context, const Lens& lens) {
    const FrameView& view = context.view;
    sightlines_.look_from(lens.eye);
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const glm::vec3 eye = lens.eye - offset;
        if (chunk.items.empty() || glm::distance(chunk.extent.nearest(eye), eye) > lens.sight_m) {
            continue;
        }
        for (const GpuChunks::Group& group : chunk.groups) {
            const GpuKit::GpuPiece& piece = context.kit.pieces()[group.piece];
            const std::size_t end = group.first + (piece.blinds.empty() ? 0 : group.count);
            for (std::size_t i = group.first; i < end; ++i) {
                const GpuChunks::Item& item = chunk.items[i];
                const glm::vec3 gap = glm::abs(item.centre - eye) - item.half_size;

                // The near plane may cut into a wall that the eye is right beside.
                if (gap.y < 0 && std::max(gap.x, gap.z) > 2 * view.depth_range.x &&
                    glm::distance(item.centre, eye) < lens.sight_m &&
                    is_shown(item, piece, view.filter)) {
                    const Instance& instance = chunk.scene->instances[chunk.sources[i]];
                    sightlines_.add(instance, piece.blinds, offset,
                                    piece.extent.size().z * instance.scale.z);
                }
            }
        }
    }
}

void Culler::sight_chunks(const DrawContext& context, const Lens& lens, const Frustum& frustum) {
    const FrameView& view = context.view;
    const PieceFilter& filter = view.filter;

    sightings_.clear();
    for (const auto& [coord, chunk] : context.chunks.chunks()) {
        const glm::vec3 offset = coord.offset_from(view.anchor);
        const Bounds box = chunk.extent.moved(offset);
        const float nearest_m = glm::distance(box.nearest(lens.eye), lens.eye);
        const float farthest_m = glm::length(box.reach_from(lens.eye));
        const Bounds drawn =
            box.grown(overreach(Role::tree, chunk.greatest_radius, farthest_m, lens) + halo_m);
        if (chunk.items.empty() || view.is_lost_in_haze(box) ||
            nearest_m > lens.sight_m + chunk_size_m / 2 || !frustum.may_see(drawn) ||
            context.is_behind_hills(drawn)) {
            continue;
        }
        const float diagonals =
            lens.is_perspective ? nearest_m / glm::length(box.size()) : far_diagonals;
        const bool is_far = diagonals >= far_diagonals && !lens.is_lamp && !lens.stops_at_walls;
        const bool is_filtered = box.min.y < filter.lowest || box.max.y > filter.highest ||
                                 chunk.highest < filter.first || chunk.deepest > filter.last;
        sightings_.push_back({&chunk,
                              offset,
                              nearest_m,
                              farthest_m,
                              scale_at(nearest_m, lens),
                              scale_at(farthest_m, lens),
                              is_far,
                              is_far && !is_filtered && context.skyline == nullptr &&
                                  view.frame.method.culls_hidden &&
                                  (diagonals >= uncut_diagonals || frustum.holds(box)),
                              {std::uint32_t{lens.tag} << InstancePool::slot_bits,
                               static_cast<std::int16_t>(coord.x - view.anchor.x),
                               static_cast<std::int16_t>(coord.z - view.anchor.z)}});
    }
    std::sort(sightings_.begin(), sightings_.end(), [](const Sighting& a, const Sighting& b) {
        return std::tie(a.nearest_m, a.chunk) < std::tie(b.nearest_m, b.chunk);
    });
}

inline bool Culler::take_together(const DrawContext& context, const Lens& lens,
                                  const Sighting& seen, const GpuChunks::Group& group) {
    const GpuKit::GpuPiece& piece = context.kit.pieces()[group.piece];
    const float share = context.view.filter.shares[static_cast<std::size_t>(piece.role)];
    if (share <= 0 || seen.nearest_m >= sight_for(piece.role, group.greatest_radius, lens)) {
        return true;
    }
    if (!seen.is_whole || share < 1 || seen.farthest_m >= sight_for(piece.role, 0, lens) ||
        (piece.role == Role::tree && seen.farthest_m > lens.thinning_m)) {
        return false;
    }
    const std::size_t mesh = context.kit.mesh_for(piece, group.least_radius * seen.least_scale);
    if (mesh != context.kit.mesh_for(piece, group.greatest_radius * seen.greatest_scale)) {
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

void Culler::take_each(const DrawContext& context, const Lens& lens, const Frustum& frustum,
                       const Sighting& seen, const GpuChunks::Group& group) {
    const GpuKit::GpuPiece& piece = context.kit.pieces()[group.piece];
    for (const GpuChunks::Item& item :
         std::span(seen.chunk->items).subspan(group.first, group.count)) {
        const glm::vec3 centre = item.centre + seen.offset;
        const float distance = glm::distance(centre, lens.eye);
        const float radius = glm::length(item.half_size);
        const glm::vec3 reach = item.half_size + (piece.glows ? halo_m : 0) +
                                overreach(piece.role, radius, distance, lens);
        if (!is_shown(item, piece, context.view.filter) || !frustum.may_see(centre, reach)) {
            continue;
        }

        const bool is_own_stand =
            lens.is_lamp && piece.is_lamp_stand && distance < radius + lamp_clearance_m;
        const bool is_thinned =
            piece.role == Role::tree &&
            static_cast<float>(item.rank) >= 256 * share_of_wood(distance - radius, lens);
        const Bounds box{centre - reach, centre + reach};
        if (distance >= sight_for(piece.role, radius, lens) || is_own_stand || is_thinned ||
            (lens.stops_at_walls && sightlines_.hides(box)) || context.is_behind_hills(box)) {
            continue;
        }

        auto& [near, far] =
            batches_[context.kit.mesh_for(piece, radius * scale_at(distance, lens))];
        const InstanceReference reference = with_slot(seen.reference, item.slot);
        if (seen.is_far) {
            far.push_back({reference, 1});
        } else {
            near.push_back({distance, static_cast<std::uint32_t>(near.size()), reference});
        }
    }
}

}  // namespace undercroft
