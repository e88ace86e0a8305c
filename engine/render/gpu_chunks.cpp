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
std::vector<GpuChunks::Group> groups_of(const Scene& scene, const Kit& kit) {
    std::vector<std::uint32_t> counts(kit.pieces.size());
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

}  // namespace

std::vector<ChunkCoord> GpuChunks::mirror(const Chunks& chunks, const Kit& kit,
                                          const GpuKit& gpu_kit) {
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
        Chunk chunk = upload_chunk(entry->second, kit, gpu_kit);
        if (const auto old = chunks_.find(entry->first);
            old != chunks_.end() && fresh.size() <= most_chunks_edited) {
            chunk.reshaped = chunk.masonry.differences_from(old->second.masonry);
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

Masonry GpuChunks::masonry_near(ChunkCoord centre, const Rect& area) const {
    Masonry near;
    for (const ChunkCoord coord : ChunkRange::around(centre, 1).chunks()) {
        if (const auto found = chunks_.find(coord); found != chunks_.end()) {
            near.add(found->second.masonry, on_plan(coord.offset_from(centre)), area);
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

GpuChunks::Chunk GpuChunks::upload_chunk(const std::shared_ptr<const Scene>& scene, const Kit& kit,
                                         const GpuKit& gpu_kit) {
    Chunk chunk{scene};
    chunk.groups = groups_of(*scene, kit);
    chunk.masonry = scene->detail == ChunkDetail::far ? Masonry{} : Masonry::of(*scene, kit);
    chunk.serial = ++uploads_;

    std::array<std::size_t, role_count> totals{};
    std::array<std::size_t, role_count> so_far{};
    for (const Instance& instance : scene->instances) {
        ++totals[static_cast<std::size_t>(gpu_kit.pieces()[instance.piece].role)];
    }

    // Each group's next free place, by its piece.
    std::vector<std::uint32_t> places(kit.pieces.size());
    for (const Group& group : chunk.groups) {
        places[group.piece] = group.first;
    }

    chunk.extent = scene->ground ? scene->ground->bounds() : Bounds{};
    chunk.items.resize(scene->instances.size());
    chunk.sources.resize(scene->instances.size());
    for (std::uint32_t i = 0; i < scene->instances.size(); ++i) {
        const Instance& instance = scene->instances[i];
        const GpuKit::GpuPiece& piece = gpu_kit.pieces()[instance.piece];
        const Bounds box = instance.place(piece.extent).bounds();
        const Stratum stratum = stratum_of(box, scene->ground);
        const auto role = static_cast<std::size_t>(piece.role);
        const std::uint32_t place = places[instance.piece]++;
        chunk.sources[place] = i;
        chunk.items[place] = {box.centre(),
                              0,
                              box.size() / 2.0F,
                              stratum,
                              static_cast<std::uint8_t>(instance.id),
                              static_cast<std::uint16_t>((so_far[role]++ << 16) / totals[role])};
        chunk.highest = std::min(chunk.highest, stratum);
        chunk.deepest = std::max(chunk.deepest, stratum);
        chunk.extent.include(box);
        chunk.has_ceiling = chunk.has_ceiling || piece.role == Role::ceiling;
    }

    chunk.pages = pool_.store(scene->instances, chunk.sources);
    for (Group& group : chunk.groups) {
        for (std::uint32_t i = group.first; i < group.first + group.count; ++i) {
            Item& item = chunk.items[i];
            item.slot = InstancePool::slot_of(chunk.pages, i);
            const float radius = glm::length(item.half_size);
            group.least_radius = std::min(group.least_radius, radius);
            group.greatest_radius = std::max(group.greatest_radius, radius);
        }
        chunk.greatest_radius = std::max(chunk.greatest_radius, group.greatest_radius);
    }
    return chunk;
}

}  // namespace undercroft
