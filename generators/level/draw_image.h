#pragma once

#include "engine/core/colour.h"
#include "engine/core/grid.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// A pixel for each point of an area, from `colour_at(point)`, which is linear.
template <typename ColourAt>
Image draw_image(const GridRect& area, ColourAt colour_at) {
    Image image{area.size().x, area.size().y, {}};
    for (const GridPoint point : area) {
        const glm::vec3 bytes = glm::sqrt(glm::clamp(colour_at(point), 0.0F, 1.0F)) * 255.0F;
        image.rgba.insert(image.rgba.end(),
                          {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g),
                           static_cast<std::uint8_t>(bytes.b), 255});
    }
    return image;
}

inline Image blank_image(glm::ivec2 size, Colour colour) {
    const glm::vec3 shares = colour.shares();
    return draw_image({{0, 0}, size}, [&](GridPoint) { return shares * shares; });
}

}  // namespace undercroft
