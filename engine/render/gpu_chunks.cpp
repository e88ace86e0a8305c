#include "engine/render/gpu_chunks.h"

namespace undercroft {

std::vector<ChunkCoord> GpuChunks::mirror(const Chunks& chunks, const Kit& kit,
                                          const GpuKit& gpu_kit) {
    std::vector<ChunkCoord> changed;
    std::erase_if(chunks_, [&](const auto& entry) {
        const auto wanted = chunks.find(entry.first);
        const bool is_stale = wanted == chunks.end() || wanted->second != entry.second.scene;
        if (is_stale) {
            pool_.release(entry.second.pages);
            changed.push_back(entry.first);
        }
        return is_stale;
    });

    for (const auto& [coord, scene] : chunks) {
        if (!chunks_.contains(coord)) {
            chunks_.emplace(coord, upload_chunk(scene, kit, gpu_kit));
            changed.push_back(coord);
        }
    }
    if (!changed.empty()) {
        ground_.update(chunks, changed);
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
    constexpr std::uint32_t page_size = InstancePool::page_size;
    Chunk chunk{scene, pool_.store(scene->instances)};
    chunk.masonry = Masonry::of(*scene, kit);
    ++uploads_;

    std::array<std::size_t, role_count> totals{};
    std::array<std::size_t, role_count> so_far{};
    for (const Instance& instance : scene->instances) {
        ++totals[static_cast<std::size_t>(gpu_kit.pieces()[instance.piece].role)];
    }

    chunk.extent = scene->ground ? scene->ground->bounds() : Bounds{};
    chunk.items.reserve(scene->instances.size());
    for (std::uint32_t i = 0; i < scene->instances.size(); ++i) {
        const Instance& instance = scene->instances[i];
        const GpuKit::GpuPiece& piece = gpu_kit.pieces()[instance.piece];
        const Bounds box = instance.place(piece.extent).bounds();
        const std::uint32_t slot = chunk.pages[i / page_size] * page_size + i % page_size;
        const auto role = static_cast<std::size_t>(piece.role);
        chunk.items.push_back({box.centre(), slot, box.size() / 2.0F,
                               static_cast<std::uint16_t>(instance.piece),
                               static_cast<std::uint16_t>((so_far[role]++ << 16) / totals[role])});
        chunk.before_cover = piece.role == Role::cover ? chunk.before_cover : i + 1;
        chunk.extent.include(box);
        chunk.has_ceiling = chunk.has_ceiling || piece.role == Role::ceiling;
    }
    return chunk;
}

}  // namespace undercroft
