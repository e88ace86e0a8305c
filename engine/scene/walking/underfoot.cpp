#include "engine/scene/walking/underfoot.h"

namespace undercroft {

std::optional<Underfoot> land_at(const Chunks& chunks, glm::dvec3 point) {
    const ChunkCoord chunk = ChunkCoord::containing(point);
    const auto found = chunks.find(chunk);
    if (found == chunks.end() || !found->second->ground) {
        return std::nullopt;
    }
    const Ground& ground = *found->second->ground;
    const glm::vec2 local = on_plan(point - chunk.corner());
    if (!ground.area().contains(local)) {
        return std::nullopt;
    }
    return Underfoot{surface_at(ground.heights, local), ground.sea_level};
}

}  // namespace undercroft
