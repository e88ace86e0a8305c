#include "engine/scene/scene.h"

namespace undercroft {
namespace {

constexpr float key_glow = 0.22F;
constexpr float key_glow_radius_m = 5;

OrientedBox placed_box(const Instance& instance, Heading heading, const Bounds& box) {
    const glm::vec3 scale = instance.scale;
    if (instance.bend) {
        Quad corners = instance.bend.corners_of(on_plan(box));
        for (glm::vec2& corner : corners) {
            corner += on_plan(instance.position);
        }
        return OrientedBox::from_quad(corners, instance.position.y + scale.y * box.min.y,
                                      instance.position.y + scale.y * box.max.y);
    }
    return {on_plan(instance.position) + heading.turn(on_plan(scale * box.centre())),
            on_plan(scale * box.size()) * 0.5F, heading, instance.position.y + scale.y * box.min.y,
            instance.position.y + scale.y * box.max.y};
}

}  // namespace

glm::vec3 Instance::place(glm::vec3 point) const {
    return position + (bend ? at_height(bend.place(on_plan(point)), scale.y * point.y)
                            : Heading::from_yaw(yaw).turn(scale * point));
}

OrientedBox Instance::place(const Bounds& box) const {
    return placed_box(*this, Heading::from_yaw(yaw), box);
}

void Scene::add(const Instance& instance, const Kit& kit) {
    const Piece& piece = kit.pieces[instance.piece];
    const Heading heading = Heading::from_yaw(instance.yaw);
    instances.push_back(instance);
    bounds.include(placed_box(instance, heading, piece.bounds).bounds());

    for (const Bounds& solid : piece.solids()) {
        if (solid.size().x > 0 && solid.size().y > 0) {
            OrientedBox box = placed_box(instance, heading, solid);
            box.fall = piece.role == Role::stairs ? box.top - box.bottom : 0;
            bounds.min.y = std::min(bounds.min.y, box.bottom);  // A floor's slab is below its mesh.
            colliders.push_back(box);
        }
    }
    if (piece.light) {
        lights.push_back({instance.place(piece.light->position),
                          piece.light->colour * piece.light->intensity, piece.light->radius,
                          piece.light->flickers});
    }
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
    take(keys, other.keys);
    for (const OrientedBox& collider : other.colliders) {
        colliders.push_back(collider.moved(offset));
    }
    for (const OrientedBox& barrier : other.barriers) {
        barriers.push_back(barrier.moved(offset));
    }
    for (Door door : other.doors) {
        door.shut.position += offset;
        door.box = door.box.moved(offset);
        doors.push_back(std::move(door));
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

void Scene::add_door(const Instance& instance, const Kit& kit, std::string_view key,
                     bool is_secret) {
    instances.push_back(instance);
    doors.push_back(
        {instance, instance.place(kit.pieces[instance.piece].bounds), std::string(key), is_secret});
    bounds.include(doors.back().box.bounds());
}

void Scene::add_key(const Instance& instance, const Kit& kit, std::string_view name) {
    const Bounds box = instance.place(kit.pieces[instance.piece].bounds).bounds();
    instances.push_back(instance);
    keys.push_back({instance.id, std::string(name), box.centre(), instance.tint});
    lights.push_back({box.centre(), instance.tint * key_glow, key_glow_radius_m, false});
    bounds.include(box);
}

void Scene::add(const Instance& instance, const Kit& kit, Use use, std::string_view key) {
    if (use == Use::none) {
        add(instance, kit);
    } else if (use == Use::key) {
        add_key(instance, kit, key);
    } else {
        add_door(instance, kit, key, use == Use::secret_door);
    }
}

}  // namespace undercroft
