#pragma once

#include <vector>

#include "engine/core/bounds.h"

namespace undercroft {

/// What a line or a patch is drawn with. The colour is sRGB.
struct Ink {
    glm::vec3 colour{1};
    float hidden_opacity = 0;  ///< How strongly it shows through what is in front of it.
};

/// Flat, unlit marks over a picture. Later ones cover earlier ones.
struct Overlay {
    struct Point {
        glm::vec3 position;
        Ink ink;
    };

    std::vector<Point> lines;      ///< In pairs. They are `line_pixels` wide.
    std::vector<Point> triangles;  ///< In threes.
    int line_pixels = 1;

    [[nodiscard]] bool empty() const { return lines.empty() && triangles.empty(); }

    void add_line(glm::vec3 from, glm::vec3 to, const Ink& ink) {
        lines.insert(lines.end(), {{from, ink}, {to, ink}});
    }

    /// A band that lies flat across its length. It runs `overhang_m` past both ends.
    void add_ribbon(glm::vec3 from, glm::vec3 to, float width_m, float overhang_m, const Ink& ink) {
        const glm::vec2 way = on_plan(to - from);
        const glm::vec2 along = way == glm::vec2(0) ? glm::vec2(1, 0) : glm::normalize(way);
        const glm::vec3 side = at_height(glm::vec2(along.y, -along.x) * (width_m / 2), 0);
        from -= at_height(along * overhang_m, 0);
        to += at_height(along * overhang_m, 0);
        for (const glm::vec3 corner :
             {from - side, to - side, to + side, from - side, to + side, from + side}) {
            triangles.push_back({corner, ink});
        }
    }
};

}  // namespace undercroft
