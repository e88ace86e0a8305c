#include "engine/scene/scene.h"

namespace undercroft {

glm::vec3 Instance::place(glm::vec3 point) const {
    return position + (bend ? at_height(bend.place(on_plan(point)), scale.y * point.y)
                            : Heading::from_yaw(yaw).turn(scale * point));
}

OrientedBox Instance::place(const Bounds& box, Heading heading) const {
    if (bend) {
        Quad corners = bend.corners_of(on_plan(box));
        for (glm::vec2& corner : corners) {
            corner += on_plan(position);
        }
        return OrientedBox::from_quad(corners, position.y + scale.y * box.min.y,
                                      position.y + scale.y * box.max.y);
    }
    return {on_plan(position) + heading.turn(on_plan(scale * box.centre())),
            on_plan(scale * box.size()) * 0.5F, heading, position.y + scale.y * box.min.y,
            position.y + scale.y * box.max.y};
}

void Scene::append(const Scene& other, float rise) {
    const glm::vec3 offset(0, rise, 0);
    const auto take = [&](auto& own, const auto& items) {
        own.reserve(own.size() + items.size());
        for (const auto& item : items) {
            own.emplace_back(item).position += offset;
        }
    };
    take(instances, other.instances);
    take(lights, other.lights);

    for (const OrientedBox& collider : other.colliders) {
        colliders.push_back(collider.moved(offset));
    }
    for (const OrientedBox& barrier : other.barriers) {
        barriers.push_back(barrier.moved(offset));
    }
    for (Actor actor : other.actors) {
        actor.rest.position += offset;
        actor.box = actor.box.moved(offset);
        if (actor.light) {
            actor.light->position += offset;
        }
        actors.push_back(std::move(actor));
    }
    if (!other.bounds.empty()) {
        bounds.include(other.bounds.moved(offset));
    }
}

void Scene::set_ground(Ground land) {
    bounds.include(land.bounds());
    ground = std::move(land);
}

void Scene::add_barrier(const OrientedBox& barrier) {
    barriers.push_back(barrier);
    colliders.push_back(barrier);
    bounds.include(barrier.bounds());
}

void Scene::add_actor(Actor actor) {
    instances.push_back(actor.rest);
    if (actor.light) {
        lights.push_back(*actor.light);
    }
    bounds.include(actor.box.bounds());
    actors.push_back(std::move(actor));
}

const Actor* Scene::find_actor(std::uint64_t id) const {
    const auto found = std::find_if(actors.begin(), actors.end(),
                                    [&](const Actor& it) { return it.rest.id == id; });
    return found != actors.end() ? &*found : nullptr;
}

}  // namespace undercroft
