#include "engine/collision/body.h"

namespace undercroft {

void gather_colliders(const Chunks& chunks, const Poses& poses, glm::dvec3 point, float reach_m,
                      std::vector<OrientedBox>& found) {
    const Rect near = Rect{glm::vec2(0), glm::vec2(0)}.grown(reach_m);
    found.clear();
    for (const auto& [chunk, scene] : chunks) {
        if (scene->detail > ChunkDetail::surface) {
            continue;
        }
        const glm::vec3 offset(chunk.corner() - point);
        if (!near.meets(on_plan(scene->bounds.moved(offset)))) {
            continue;
        }
        const auto add_if_near = [&](const OrientedBox& box) {
            const OrientedBox moved = box.moved(offset);
            if (near.meets(on_plan(moved.bounds()))) {
                found.push_back(moved);
            }
        };
        for (const OrientedBox& collider : scene->colliders) {
            add_if_near(collider);
        }
        for (const Actor& actor : scene->actors) {
            if (actor.is_solid && find_pose(poses_in(poses, chunk), actor.rest.id) == nullptr) {
                add_if_near(actor.box);
            }
        }
    }
}

}  // namespace undercroft
