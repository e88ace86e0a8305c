#pragma once

#include "generators/level/drawing.h"

namespace undercroft {

/// The colours, pens and figures that all maps share.
namespace ink {

constexpr Colour black{0x26201C};
constexpr Colour grey{0x8A8076};
constexpr Colour red{0xA8322A};
constexpr Colour paper{0xF7F1E1};
constexpr Colour white{0xFFFDF7};
constexpr Colour shade{0xD9D0BB};
constexpr Colour gold{0xE8A23A};
constexpr Colour slate{0x77819A};

inline Drawing::Style pen(float width, Colour colour = black, float opacity = 1) {
    return {.line = colour, .width = width, .opacity = opacity, .is_closed = false};
}

inline Drawing::Style wash(Colour colour, float opacity = 1) {
    return {.fill = colour, .opacity = opacity};
}

inline Drawing::Style outlined(Colour fill, float width, Colour line = black) {
    return {.fill = fill, .line = line, .width = width};
}

/// For the way from the start to the exit.
inline Drawing::Style solution_pen() {
    return pen(0.45F, red, 0.75F);
}

}  // namespace ink

/// These all turn from +X toward +Z.
Polyline rectangle(const Rect& area);
Polyline circle(glm::vec2 centre, float radius, int sides = 20);
Polyline convex_hull(Polyline points);

/// A rectangle round a line.
Polyline bar(glm::vec2 from, glm::vec2 to, float width);

/// The lines of a grid through `origin`, across an area.
std::vector<Polyline> grid_lines(const Rect& area, float pitch, glm::vec2 origin);

/// Twice the area; negative if it turns from +Z toward +X.
float signed_area(const Polyline& outline);

}  // namespace undercroft
