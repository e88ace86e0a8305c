#pragma once

#include "tests/support/support.h"

namespace undercroft {

/// A `room` level, generated from JSON parameters, with all its chunks in one scene.
struct BuiltRoom {
    explicit BuiltRoom(const std::string& parameters, std::shared_ptr<const Kit> from = box_kit(),
                       const std::string& seed = "1")
        : kit(std::move(from)),
          level(make_recipe("room", seed, parameters, *kit).generate(kit)),
          scene(gather(*level, level->extent().value())) {}

    [[nodiscard]] std::vector<Instance> all(Role role) const {
        return with_role(scene, *kit, role);
    }
    [[nodiscard]] OrientedBox box(const Instance& instance) const {
        return instance.place(kit->pieces[instance.piece].bounds);
    }

    std::shared_ptr<const Kit> kit;
    std::shared_ptr<const EditedLevel> level;
    Scene scene;
};

}  // namespace undercroft
