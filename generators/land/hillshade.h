#pragma once

#include <cmath>

#include "engine/core/vectors.h"

namespace undercroft {

/// What a map multiplies the land's colour by, so that it looks lit from the north-west: 1 on the
/// flat, and from 0.3 to 1.7.
inline float hillshade(glm::vec2 slope) {
    const float tilt = (slope.x + slope.y) * 1.3F;
    return 1 + 0.7F * tilt / (1 + std::abs(tilt));
}

}  // namespace undercroft
