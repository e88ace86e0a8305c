#include "engine/render/gpu_chunks.h"

#include <utility>

namespace undercroft {
namespace {

/// With more new scenes than this at once, it is another level, and not worth comparing.
constexpr std::size_t most_chunks_edited = 8;

/// A shaft's threshold is its first flight and its first landing.
Stratum stratum_of(const Bounds& box, const std::optional<Ground>& ground) {
    const glm::vec3 top = at_height(on_plan(box.centre()), box.max.y);
    if (!ground || (top.y >= ground->underside && !ground->shaft)) {
        return Stratum::surface;
    }
    constexpr float wall_m = 1;
    const std::optional<Shaft>& shaft = ground->shaft;
    if (!shaft || !shaft->area.grown(wall_m).contains(on_plan(top)) ||
        box.min.y > shaft->top - wall_m) {
        return top.y < ground->underside ? Stratum::buried : Stratum::surface;
    }
    return top.y > shaft->top - storey_height_m - Shaft::crust_m ? Stratum::threshold
                                                                 : Stratum::buried;
}

/// Without their radii.
std::vector<GpuChunks::Group> groups_of(const Scene& scene, std::size_t pieces) {
    std::vector<std::uint32_t> counts(pieces);
    for (const Instance& instance : scene.instances) {
        ++counts[instance.piece];
    }
    std::vector<GpuChunks::Group> groups;
    std::uint32_t first = 0;
    for (PieceIndex piece = 0; piece < counts.size(); ++piece) {
        if (counts[piece] > 0) {
            groups.push_back({piece, first, counts[piece]});
            first += counts[piece];
        }
    }
    return groups;
}

/// Of the instances that stand still.
ShadowGeometry shadow_geometry_of(const GpuChunks::Chunk& chunk, const GpuDrawables& drawables) {
    ShadowGeometry all;
    if (chunk.scene->detail == ChunkDetail::far) {
        return all;
    }
    for (const Instance& instance : chunk.scene->instances) {
        const Pose* const pose = find_pose(chunk.poses, instance.id);
        if (pose == nullptr || (!pose->is_moving && !pose->is_gone)) {
            all.add(drawables.entries()[instance.piece].shadow,
                    pose != nullptr ? pose->instance : instance);
        }
    }
    return all;
}

/// Makes the chunk's and the group's measures hold one of their items.
void include_item(const GpuChunks::Item& item, GpuChunks::Group& group, GpuChunks::Chunk& chunk) {
    const float radius = glm::length(item.half_size);
    group.least_radius = std::min(group.least_radius, radius);
    group.greatest_radius = std::max(group.greatest_radius, radius);
    chunk.greatest_radius = std::max(chunk.greatest_radius, radius);
    chunk.highest = std::min(chunk.highest, item.stratum);
    chunk.deepest = std::max(chunk.deepest, item.stratum);
}

}  // namespace

std::vector<ChunkCoord> GpuChunks::mirror(const Chunks& chunks, const GpuDrawables& drawables) {
    std::vector<ChunkCoord> changed;
    // Both are in the same order, so one pass through each finds every difference.
    std::vector<Chunks::const_iterator> fresh;
    auto wanted = chunks.begin();
    chunks_.erase_if([&](auto& held) {
        for (; wanted != chunks.end() && wanted->first < held.first; ++wanted) {
            fresh.push_back(wanted);
        }
        const bool is_here = wanted != chunks.end() && wanted->first == held.first;
        if (!is_here) {
            changed.push_back(held.first);
        } else if (wanted->second != held.second.scene) {
            fresh.push_back(wanted);
        }
        if (!is_here || wanted->second != held.second.scene) {
            pool_.release(std::exchange(held.second.pages, {}));
            held.second.scene = nullptr;
            held.second.items.clear();
            held.second.groups.clear();
        }
        wanted += is_here ? 1 : 0;
        return !is_here;
    });
    for (; wanted != chunks.end(); ++wanted) {
        fresh.push_back(wanted);
    }

    std::size_t pages = 0;
    for (const Chunks::const_iterator entry : fresh) {
        pages += InstancePool::pages_for(entry->second->instances.size());
    }
    pool_.reserve(pages);
    for (const Chunks::const_iterator entry : fresh) {
        Chunk chunk = upload_chunk(entry->second, drawables);
        if (const auto old = chunks_.find(entry->first);
            old != chunks_.end() && fresh.size() <= most_chunks_edited) {
            chunk.reshaped = chunk.shadow_geometry.differences_from(old->second.shadow_geometry);
        }
        chunks_[entry->first] = std::move(chunk);
        changed.push_back(entry->first);
    }
    if (!changed.empty()) {
        ground_.update(chunks, changed);
        ++revision_;
    }
    return changed;
}

std::vector<ChunkCoord> GpuChunks::pose(const Poses& poses, const GpuDrawables& drawables,
                                        std::vector<ChunkCoord>& reshaped) {
    for (const auto& [coord, own] : poses) {
        posed_.insert(coord);
    }
    std::vector<ChunkCoord> moved;
    for (const ChunkCoord coord : posed_) {
        const auto found = chunks_.find(coord);
        const std::span<const Pose> wanted = poses_in(poses, coord);
        if (found == chunks_.end() || std::ranges::equal(found->second.poses, wanted)) {
            continue;
        }
        Chunk& chunk = found->second;
        const std::vector<Pose> before = std::exchange(chunk.poses, {wanted.begin(), wanted.end()});
        bool changes_light = false;
        for (const Actor& actor : chunk.scene->actors) {
            const Pose* const from = find_pose(before, actor.rest.id);
            const Pose* const to = find_pose(wanted, actor.rest.id);
            const bool has_both = from != nullptr && to != nullptr;
            if (has_both ? *from != *to : from != to) {
                move_actor(chunk, actor, drawables);
                changes_light = changes_light || !(has_both && from->is_moving && to->is_moving);
            }
        }
        if (changes_light) {
            const ShadowGeometry earlier =
                std::exchange(chunk.shadow_geometry, shadow_geometry_of(chunk, drawables));
            // A chunk that has only just come has all its lamps to trace anyway.
            if (std::ranges::count(reshaped, coord) == 0) {
                chunk.reshaped = chunk.shadow_geometry.differences_from(earlier);
                reshaped.push_back(coord);
            } else {
                chunk.reshaped.reset();
            }
        }
        chunk.serial = ++revision_;
        moved.push_back(coord);
    }
    std::erase_if(posed_, [&](ChunkCoord it) { return !poses.contains(it); });
    return moved;
}

void GpuChunks::move_actor(Chunk& chunk, const Actor& actor, const GpuDrawables& drawables) {
    const Pose* const pose = find_pose(chunk.poses, actor.rest.id);
    const Instance& instance = pose != nullptr ? pose->instance : actor.rest;
    Group& group = *std::ranges::find(chunk.groups, instance.piece, &Group::piece);
    std::uint32_t place = group.first;
    while (chunk.scene->instances[chunk.sources[place]].id != instance.id) {
        ++place;
    }

    const Bounds box = instance.place(drawables.entries()[instance.piece].extent).bounds();
    Item& item = chunk.items[place];
    item.centre = box.centre();
    item.half_size = box.size() / 2.0F;
    item.stratum =
        pose != nullptr && pose->is_gone ? Stratum::gone : stratum_of(box, chunk.scene->ground);
    chunk.extent.include(box);
    include_item(item, group, chunk);
    pool_.replace(item.slot, instance);
}

std::vector<Light> GpuChunks::Chunk::lights() const {
    std::vector<Light> shining = scene->lights;
    for (const Actor& actor : scene->actors) {
        if (const Pose* const pose = find_pose(poses, actor.rest.id);
            pose != nullptr && pose->is_gone) {
            std::erase(shining, actor.light);
        }
    }
    return shining;
}

ShadowGeometry GpuChunks::shadow_geometry_near(ChunkCoord centre, const Rect& area) const {
    ShadowGeometry near;
    for (const ChunkCoord coord : ChunkRange::around(centre, 1).chunks()) {
        if (const auto found = chunks_.find(coord); found != chunks_.end()) {
            near.add(found->second.shadow_geometry, on_plan(coord.offset_from(centre)), area);
        }
    }
    return near;
}

Bounds GpuChunks::extent_from(ChunkCoord anchor) const {
    Bounds extent;
    for (const auto& [coord, chunk] : chunks_) {
        if (!chunk.extent.empty()) {
            extent.include(chunk.extent.moved(coord.offset_from(anchor)));
        }
    }
    return extent;
}

GpuChunks::Chunk GpuChunks::upload_chunk(const std::shared_ptr<const Scene>& scene,
                                         const GpuDrawables& drawables) {
    Chunk chunk{scene};
    chunk.groups = groups_of(*scene, drawables.entries().size());
    chunk.shadow_geometry = shadow_geometry_of(chunk, drawables);
    chunk.serial = ++revision_;
    ++uploads_;

    std::array<std::size_t, layer_count> totals{};
    std::array<std::size_t, layer_count> so_far{};
    for (const Instance& instance : scene->instances) {
        ++totals.at(drawables.entries()[instance.piece].layer);
    }

    // Each group's next free place, by its piece.
    std::vector<std::uint32_t> places(drawables.entries().size());
    for (const Group& group : chunk.groups) {
        places[group.piece] = group.first;
    }

    chunk.extent = scene->ground ? scene->ground->bounds() : Bounds{};
    chunk.items.resize(scene->instances.size());
    chunk.sources.resize(scene->instances.size());
    for (std::uint32_t i = 0; i < scene->instances.size(); ++i) {
        const Instance& instance = scene->instances[i];
        const GpuDrawables::Entry& piece = drawables.entries()[instance.piece];
        const Bounds box = instance.place(piece.extent).bounds();
        const Stratum stratum = stratum_of(box, scene->ground);

        const std::uint32_t place = places[instance.piece]++;
        chunk.sources[place] = i;
        chunk.items[place] = {
            box.centre(),
            0,
            box.size() / 2.0F,
            stratum,
            static_cast<std::uint8_t>(instance.id),
            static_cast<std::uint16_t>((so_far[piece.layer]++ << 16) / totals[piece.layer])};
        chunk.extent.include(box);
        chunk.has_ceiling = chunk.has_ceiling || piece.is_ceiling;
    }

    chunk.pages = pool_.store(scene->instances, chunk.sources);
    for (Group& group : chunk.groups) {
        for (std::uint32_t i = group.first; i < group.first + group.count; ++i) {
            Item& item = chunk.items[i];
            item.slot = InstancePool::slot_of(chunk.pages, i);
            include_item(item, group, chunk);
        }
    }
    return chunk;
}

}  // namespace undercroft
