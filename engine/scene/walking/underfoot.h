#pragma once

#include <optional>

#include "engine/scene/camera.h"
#include "engine/scene/chunk_source.h"

namespace undercroft {

/// The land and the sea at one point.
struct Underfoot {
    GroundPoint ground;
    float sea_level = 0;

    [[nodiscard]] float water_depth() const { return sea_level - ground.height; }
};

/// Nothing where no resident chunk has ground. The point's height plays no part.
std::optional<Underfoot> land_at(const Chunks& chunks, glm::dvec3 point);

/// The camera, lifted out of the ground or the sea if it is in either.
Camera above_the_land(const Chunks& chunks, Camera camera);

}  // namespace undercroft
