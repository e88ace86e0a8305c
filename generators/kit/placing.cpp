#include "generators/kit/placing.h"

#include <algorithm>

namespace undercroft {
namespace {

/// A key glows in the colour of its tint.
constexpr float key_glow = 0.22F;
constexpr float key_glow_radius_m = 5;

}  // namespace

void add_piece(Scene& scene, const Instance& instance, const Kit& kit) {
    const Piece& piece = kit.pieces[instance.piece];
    const Heading heading = Heading::from_yaw(instance.yaw);
    scene.instances.push_back(instance);
    scene.bounds.include(instance.place(piece.bounds, heading).bounds());

    for (const Bounds& solid : piece.solids()) {
        if (solid.size().x > 0 && solid.size().y > 0) {
            OrientedBox box = instance.place(solid, heading);
            box.fall = piece.role == Role::stairs ? box.top - box.bottom : 0;
            // A floor's slab is below its mesh.
            scene.bounds.min.y = std::min(scene.bounds.min.y, box.bottom);
            scene.colliders.push_back(box);
        }
    }
    if (piece.light) {
        scene.lights.push_back({instance.place(piece.light->position),
                                piece.light->colour * piece.light->intensity, piece.light->radius,
                                piece.light->flickers});
    }
}

void add_piece(Scene& scene, const Instance& instance, const Kit& kit, Use use,
               std::string_view key) {
    if (use == Use::none) {
        add_piece(scene, instance, kit);
        return;
    }
    Actor actor{.rest = instance,
                .box = instance.place(kit.pieces[instance.piece].bounds),
                .kind = static_cast<int>(use),
                .name = std::string(key)};
    actor.is_solid = is_door(actor);
    actor.is_barrier = is_secret_door(actor) || (is_door(actor) && !key.empty());
    if (is_key(actor)) {
        actor.light = {actor.middle(), instance.tint * key_glow, key_glow_radius_m, false};
    }
    scene.add_actor(std::move(actor));
}

}  // namespace undercroft
