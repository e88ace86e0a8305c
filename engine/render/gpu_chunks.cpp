#include "engine/render/gpu_chunks.h"

namespace undercroft {

std::vector<ChunkCoord> GpuChunks::mirror(const Chunks& chunks, const GpuKit& kit) {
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
            chunks_.emplace(coord, upload_chunk(scene, kit));
            changed.push_back(coord);
        }
    }
    return changed;
}

GpuChunks::Chunk GpuChunks::upload_chunk(const std::shared_ptr<const Scene>& scene,
                                         const GpuKit& kit) {
    constexpr std::uint32_t page_size = InstancePool::page_size;
    Chunk chunk{scene, pool_.store(scene->instances)};
    ++uploads_;

    chunk.items.reserve(scene->instances.size());
    for (std::uint32_t i = 0; i < scene->instances.size(); ++i) {
        const Instance& instance = scene->instances[i];
        const Bounds box = instance.place(kit.pieces()[instance.piece].extent).bounds();
        const std::uint32_t slot = chunk.pages[i / page_size] * page_size + i % page_size;
        chunk.items.push_back({box.centre(), slot, box.size() / 2.0F, instance.piece});
        chunk.extent.include(box);
    }
    return chunk;
}

}  // namespace undercroft
