#pragma once

#include "app/viewer/loaded_level.h"
#include "generators/level/objects.h"

namespace undercroft {

/// Where a ray meets the level.
struct RayHit {
    glm::dvec3 point{};
    float distance = 0;
    std::optional<Object> object;  ///< Nothing if it is the land.
};

/// The first thing along a ray that a camera shows, to the triangle.
std::optional<RayHit> pick(LoadedLevel& loaded, const Camera& camera, const Ray& ray);

/// Whatever hangs on it or stands before it. Nothing if a door or a doorway comes first.
std::optional<RayHit> first_wall(const LoadedLevel& loaded, const Ray& ray, float reach);

/// The floor or stair that is just under a place, and that the generator laid.
std::optional<Object> floor_under(const LoadedLevel& loaded, glm::dvec3 place);

/// Where a ray crosses a height, if it does so ahead.
std::optional<glm::dvec3> at_level(const Ray& ray, double height);

}  // namespace undercroft
