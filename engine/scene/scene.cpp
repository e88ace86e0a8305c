#include "engine/scene/scene.h"

namespace undercroft {

glm::vec3 Instance::place(glm::vec3 point) const {
    return position + Heading::from_yaw(yaw).turn(scale * point);
}

OrientedBox Instance::place(const Bounds& box) const {
    const Heading heading = Heading::from_yaw(yaw);
    return {on_plan(position) + heading.turn(on_plan(scale * box.centre())),
            on_plan(scale * box.size()) * 0.5F, heading, position.y + scale.y * box.min.y,
            position.y + scale.y * box.max.y};
}

void Scene::add(const Instance& instance, const Kit& kit, const Rect& light_reach) {
    const Piece& piece = kit.pieces[instance.piece];
    instances.push_back(instance);
    bounds.include(instance.place(piece.bounds).bounds());

    for (const Bounds& solid : piece.solids()) {
        if (solid.size().x > 0 && solid.size().y > 0) {  // A doorway may lack a jamb or a lintel.
            add_collider(instance.place(solid));
        }
    }
    if (piece.light) {
        lights.push_back({instance.place(piece.light->position),
                          piece.light->colour * piece.light->intensity, piece.light->radius,
                          light_reach});
    }
}

void Scene::add_collider(const OrientedBox& collider) {
    colliders.push_back(collider);
    bounds.include(collider.bounds());
}

}  // namespace undercroft
