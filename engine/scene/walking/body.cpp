#include "engine/scene/walking/body.h"

namespace undercroft {

void gather_colliders(const Chunks& chunks, glm::dvec3 point, float reach_m,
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
        for (const Door& door : scene->doors) {
            if (door.openness == 0) {
                add_if_near(door.box);
            }
        }
    }
}

}  // namespace undercroft
