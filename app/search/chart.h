#pragma once

#include "engine/scene/mesh.h"
#include "generators/level.h"

namespace undercroft {

/// A small, square picture of a plan, with north up. It needs no OpenGL, and of most levels no
/// chunk.
struct Chart {
    Image image;
    Rect area;  ///< What it shows, from the layout's origin.
};

/// Of one floor, or of the land or the town. Unless it `has_spoilers`, it leaves out the main path,
/// the keys, and what secret doors hide.
Chart draw_chart(const Level& level, const Kit& kit, const Layout& layout, int floor, int side,
                 bool has_spoilers = true);

/// All the floors, side by side.
Image draw_overview(const Level& level, const Kit& kit, const Layout& layout, int side);

constexpr Colour chart_ground{0x141A26};

Image blank_image(glm::ivec2 size, Colour colour);
void paste_image(const Image& part, glm::ivec2 corner, Image& whole);

}  // namespace undercroft
