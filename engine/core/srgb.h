#pragma once

#include <glm/exponential.hpp>

#include "engine/core/vectors.h"

namespace undercroft {

/// A linear colour as it is stored in a picture, from 0 to 1.
inline glm::vec3 to_srgb(glm::vec3 linear) {
    return glm::pow(glm::clamp(linear, 0.0F, 1.0F), glm::vec3(1 / 2.2F));
}

}  // namespace undercroft
