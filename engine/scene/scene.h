#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/oriented_box.h"
#include "engine/scene/bend.h"
#include "engine/scene/chunk_detail.h"
#include "engine/scene/ground.h"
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
    Bend bend;          ///< If it has one, that takes the place of `yaw`, `scale.x` and `scale.z`.

    [[nodiscard]] glm::vec3 place(glm::vec3 point) const;
    [[nodiscard]] OrientedBox place(const Bounds& box) const;

    bool operator==(const Instance&) const = default;
};

/// What the walker can do with an instance.
enum class Use { none, door, secret_door, key };

struct Light {
    glm::vec3 position{};
    glm::vec3 colour{};  ///< Linear, times intensity.
    float radius = 0;
    bool flickers = true;

    bool operator==(const Light&) const = default;
};

/// An instance that bars the way until it is opened. Its box is not among the colliders.
struct Door {
    Instance shut;
    OrientedBox box;
    std::string key;         ///< The name of the key that it needs; empty if it is not locked.
    bool is_secret = false;  ///< It passes for wall, and sinks when pushed. Others swing.
    float openness = 0;      ///< From 0 to 1, or to -1 for one that swings toward its front.

    /// Whether there is more to opening it than walking up to it.
    [[nodiscard]] bool is_barrier() const { return is_secret || !key.empty(); }

    bool operator==(const Door&) const = default;
};

/// An instance that the walker picks up.
struct DoorKey {
    std::uint64_t instance = 0;
    std::string name;
    glm::vec3 position{};
    glm::vec3 tint{1};

    bool operator==(const DoorKey&) const = default;
};

/// One chunk's contents, relative to its corner: all that rendering, collision and export see.
/// Things may overhang the chunk; `bounds` holds them all.
struct Scene {
    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<OrientedBox> colliders;
    std::vector<OrientedBox> barriers;  ///< Those colliders that no instance accounts for.
    std::vector<Door> doors;
    std::vector<DoorKey> keys;
    std::optional<Ground> ground;
    Bounds bounds;
    ChunkDetail detail = ChunkDetail::whole;

    /// Adds an instance with its piece's colliders and light.
    void add(const Instance& instance, const Kit& kit);

    /// The same for any use. `key` is the name of the key that it is, or that it needs.
    void add(const Instance& instance, const Kit& kit, Use use, std::string_view key);

    /// Adds all of another scene but its ground, raised by `rise`.
    void append(const Scene& other, float rise = 0);

    void set_ground(Ground land);
    void add_barrier(const OrientedBox& barrier);
    void add_door(const Instance& instance, const Kit& kit, std::string_view key, bool is_secret);

    /// A key glows in the colour of its tint.
    void add_key(const Instance& instance, const Kit& kit, std::string_view name);

    bool operator==(const Scene&) const = default;
};

}  // namespace undercroft
