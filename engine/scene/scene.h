#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/oriented_box.h"
#include "engine/scene/kit.h"

namespace undercroft {

/// A placed piece. A point p of the piece lands at position + rotate_y(yaw) * (scale * p).
struct Instance {
    std::uint64_t id = 0;  ///< Derived from its stage, place and slot; never from a list position.
    PieceIndex piece = 0;
    glm::vec3 position{};
    float yaw = 0;
    glm::vec3 scale{1};
    glm::vec3 tint{1};  ///< Multiplies the linear colour; each channel is from 0 to 2.

    [[nodiscard]] glm::vec3 place(glm::vec3 point) const;
    [[nodiscard]] OrientedBox place(const Bounds& box) const;

    bool operator==(const Instance&) const = default;
};

struct Light {
    glm::vec3 position{};
    glm::vec3 colour{};  ///< Linear, times intensity.
    float radius = 0;

    /// The space that it lights. It fades out within `light_spill_m` of this, which carries it
    /// through a doorway but not through the rock to the next room.
    Rect reach;

    bool operator==(const Light&) const = default;
};

constexpr float light_spill_m = 3;

/// One chunk's contents, relative to its corner: all that rendering, collision and export see.
/// Things may overhang the chunk; `bounds` holds them all.
struct Scene {
    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<OrientedBox> colliders;
    Bounds bounds;

    /// Adds an instance with its piece's colliders and light.
    void add(const Instance& instance, const Kit& kit, const Rect& light_reach);
    void add_collider(const OrientedBox& collider);

    bool operator==(const Scene&) const = default;
};

}  // namespace undercroft
