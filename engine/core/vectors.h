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

inline glm::vec3 at_height(glm::vec2 point, float height) {
    return {point.x, height, point.y};
}

}  // namespace undercroft
