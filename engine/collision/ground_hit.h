#pragma once

#include <optional>

#include "engine/scene/camera.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// The land and the sea at one point.
struct GroundHit {
    GroundPoint ground;
    float sea_level = 0;
    bool is_hollow = false;   ///< The point is under the land, or in a hole through it.
    bool is_beneath = false;  ///< It is lower even than its underside.

    [[nodiscard]] float water_depth() const { return sea_level - ground.height; }
};

/// Nothing where no resident chunk has ground.
std::optional<GroundHit> land_at(const Chunks& chunks, glm::dvec3 point);

/// The same, and nothing in a hollow either: the land that a body there must reckon with.
inline std::optional<GroundHit> solid_land_at(const Chunks& chunks, glm::dvec3 point) {
    const std::optional<GroundHit> land = land_at(chunks, point);
    return land && land->is_hollow ? std::nullopt : land;
}

/// The camera, lifted out of the ground or the sea if it is in either, unless what it looks from or
/// orbits is in a hollow.
Camera above_the_land(const Chunks& chunks, Camera camera);

}  // namespace undercroft
