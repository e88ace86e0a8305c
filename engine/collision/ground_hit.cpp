#include "engine/collision/ground_hit.h"

#include "engine/collision/body.h"

namespace undercroft {

std::optional<GroundHit> land_at(const Chunks& chunks, glm::dvec3 point) {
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
    return GroundHit{surface_at(ground.heights, local), ground.sea_level,
                     ground.is_hollow_at(at_height(local, static_cast<float>(point.y))),
                     point.y < ground.underside};
}

Camera above_the_land(const Chunks& chunks, Camera camera) {
    constexpr float least_clearance_m = 0.4F;
    const std::optional<GroundHit> at_focus = land_at(chunks, camera.focus());
    if (const auto land = land_at(chunks, camera.position);
        land && !(at_focus && at_focus->is_hollow)) {
        const float clearance =
            camera.view == View::eye ? eye_height_m - 2 * skin_m : least_clearance_m;
        const float lowest =
            std::max(land->ground.height + clearance, land->sea_level + least_clearance_m);
        camera.position.y = std::max<double>(camera.position.y, lowest);
    }
    return camera;
}

}  // namespace undercroft
