#pragma once

#include "engine/scene/mesh.h"
#include "generators/level/ink.h"

namespace undercroft {

constexpr Colour chart_ground{0x141A26};

struct ChartRequest {
    int side = 256;  ///< In pixels.
    int floor = 0;
    /// If not, it leaves out the main path, the keys, and what secret doors hide.
    bool has_spoilers = true;
};

/// A small, square picture of a plan, with north up: shapes, and the picture that they are to be
/// painted over.
struct Chart {
    Image background;
    Drawing drawing;  ///< Its page is what the chart shows, from the plan's origin.
};

inline Rect square_round(const Rect& area, float margin) {
    return Rect{area.centre(), area.centre()}.grown(std::max(area.size().x, area.size().y) *
                                                    (0.5F + margin));
}

}  // namespace undercroft
