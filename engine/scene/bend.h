#pragma once

#include <cstdint>

#include "engine/core/bounds.h"
#include "engine/core/quad.h"

namespace undercroft {

/// The bilinear map that lays a module's square, from -1 to 1 in x and z, on a quad, which no
/// matrix can do. It is about the quad's middle, and carries on beyond the square, for eaves.
///
/// It is held in fixed point, as shaders/instance.glsl reads it. That is exact for corners that are
/// whole 1024ths of a metre, so neighbouring modules meet without a crack.
class Bend {
public:
    Bend() = default;

    /// The quad is less than 16 m across.
    explicit Bend(const Quad& quad)
        : along_x_(term(quad[1] - quad[0] + quad[2] - quad[3])),
          along_z_(term(quad[3] - quad[0] + quad[2] - quad[1])),
          twist_(term(quad[0] - quad[1] + quad[2] - quad[3])) {}

    /// False for the default, which stands for no bend.
    explicit operator bool() const { return along_x_ != Term(0); }

    [[nodiscard]] glm::vec2 place(glm::vec2 point) const {
        return (glm::vec2(along_x_) * point.x + glm::vec2(along_z_) * point.y +
                glm::vec2(twist_) * (point.x * point.y)) /
               units_a_metre;
    }

    /// Where a rectangle's corners land.
    [[nodiscard]] Quad corners_of(const Rect& area) const {
        return {place(area.min), place(glm::vec2(area.max.x, area.min.y)), place(area.max),
                place(glm::vec2(area.min.x, area.max.y))};
    }

    bool operator==(const Bend&) const = default;

private:
    using Term = glm::vec<2, std::int16_t>;
    static constexpr float units_a_metre = 4096;

    static Term term(glm::vec2 sum) { return glm::round(sum * (units_a_metre / 4)); }

    Term along_x_{};
    Term along_z_{};
    Term twist_{};
};

}  // namespace undercroft
