#include "generators/indoor/dressing/chunk_cutter.h"

#include "engine/collision/merge_colliders.h"

namespace undercroft {

void ChunkCutter::add(std::span<const Placed> pieces, const Space& space) {
    for (const Placed& placed : pieces) {
        // Summed in doubles, which is exact, so that every chunk names the same owner.
        const ChunkCoord chunk =
            chunk_at(glm::dvec2(on_plan(space.origin)) + glm::dvec2(placed.anchor));
        if (only_ && chunk != *only_) {
            continue;
        }
        const glm::vec3 offset = space.origin - chunk.offset_from(origin_);
        Instance instance = placed.instance;
        instance.position += offset;

        const char* const key = placed.key >= 0 ? key_colours.at(placed.key).name : "";
        add_piece(scenes_[chunk], instance, kit_, placed.use, key);
    }
}

void ChunkCutter::add_barrier(const OrientedBox& barrier) {
    const ChunkCoord chunk = chunk_at(barrier.centre);
    scenes_[chunk].add_barrier(barrier.moved(-chunk.offset_from(origin_)));
}

std::shared_ptr<const Scene> ChunkCutter::take(ChunkCoord chunk) {
    Scene& scene = scenes_[chunk];
    scene.colliders = merge_colliders(scene.colliders);
    scene.instances.shrink_to_fit();
    return std::make_shared<const Scene>(std::move(scene));
}

Chunks ChunkCutter::take_all() {
    Chunks chunks;
    for (const auto& [chunk, scene] : scenes_) {
        chunks[chunk] = take(chunk);
    }
    return chunks;
}

ChunkCoord ChunkCutter::chunk_at(glm::dvec2 point) const {
    const ChunkCoord relative = ChunkCoord::containing({point.x, 0, point.y});
    return {origin_.x + relative.x, origin_.z + relative.z};
}

}  // namespace undercroft
