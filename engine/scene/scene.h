#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/oriented_box.h"
#include "engine/scene/bend.h"
#include "engine/scene/chunk_detail.h"
#include "engine/scene/ground.h"

namespace undercroft {

/// An index into the list of things that can be drawn.
using PieceIndex = std::uint32_t;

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
    [[nodiscard]] OrientedBox place(const Bounds& box) const {
        return place(box, Heading::from_yaw(yaw));
    }

    /// The same, for a caller who has the heading of `yaw` at hand.
    [[nodiscard]] OrientedBox place(const Bounds& box, Heading heading) const;

    bool operator==(const Instance&) const = default;
};

struct Light {
    glm::vec3 position{};
    glm::vec3 colour{};  ///< Linear, times intensity.
    float radius = 0;
    bool flickers = true;

    bool operator==(const Light&) const = default;
};

/// An instance that may be moved or taken away while its scene stays as it is, such as a door. The
/// scene has it at rest, and a `Pose` says where it is now.
struct Actor {
    Instance rest;               ///< It is among the scene's instances too.
    OrientedBox box;             ///< At rest. It is not among the scene's colliders.
    std::optional<Light> light;  ///< The one of the scene's lights that goes if it is taken away.

    bool is_solid = false;    ///< It blocks a body until it is given a pose.
    bool is_barrier = false;  ///< Walking up to it does not move it, so routes must reckon with it.

    /// For whoever moves it. The engine reads neither.
    int kind = 0;
    std::string name;

    [[nodiscard]] glm::vec3 middle() const { return box.bounds().centre(); }

    bool operator==(const Actor&) const = default;
};

/// One chunk's contents, relative to its corner: all that rendering, collision and export see.
/// Things may overhang the chunk; `bounds` holds them all.
struct Scene {
    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<OrientedBox> colliders;
    std::vector<OrientedBox> barriers;  ///< Those colliders that no instance accounts for.
    std::vector<Actor> actors;
    std::optional<Ground> ground;
    Bounds bounds;
    ChunkDetail detail = ChunkDetail::whole;

    /// Adds all of another scene but its ground, raised by `rise`.
    void append(const Scene& other, float rise = 0);

    void set_ground(Ground land);
    void add_barrier(const OrientedBox& barrier);
    void add_actor(Actor actor);

    /// Null unless that instance is one.
    [[nodiscard]] const Actor* find_actor(std::uint64_t id) const;

    bool operator==(const Scene&) const = default;
};

}  // namespace undercroft
