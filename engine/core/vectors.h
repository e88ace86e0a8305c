#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace undercroft {

/// Space is right-handed with Y up, in metres. A point on the plan is (x, z), held in a vec2.
inline glm::vec2 on_plan(glm::vec3 point) {
    return {point.x, point.z};
}

/// The same for a point of an endless level, which a float could not hold.
inline glm::dvec2 wide_on_plan(glm::dvec3 point) {
    return {point.x, point.z};
}

inline glm::dvec3 wide_at_height(glm::dvec2 point, double height) {
    return {point.x, height, point.y};
}

inline glm::vec3 at_height(glm::vec2 point, float height) {
    return {point.x, height, point.y};
}

}  // namespace undercroft
