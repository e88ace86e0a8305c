#pragma once

#include <array>
#include <span>

#include "engine/scene/lighting/shadow_geometry.h"

namespace undercroft {

/// How far a lamp sees in each direction on the plan: a shadow map of one row.
///
/// Directions are spaced evenly round the diamond |x| + |z| = 1, and distances are measured the
/// same way and stored inverted. A straight wall is then linear from one direction to the next, so
/// blending two rays gives it back exactly, however glancing the light; and in a corner the
/// blend errs toward the lamp, so that nothing leaks. shaders/lamps.glsl does the looking up.
class PolarShadowMap {
public:
    static constexpr int directions = 128;

    struct Ray {
        float wall = 0;          ///< 1 / the distance to the nearest wall; 0 for none.
        float lintel = 0;        ///< The same for the nearest doorway.
        float lintel_slope = 0;  ///< Past that doorway, light climbs no more steeply than this.
    };

    PolarShadowMap(const Light& lamp, std::span<const ShadowGeometry::Segment> segments);

    /// Whether any of the lamp's light gets into an area of the plan.
    [[nodiscard]] bool reaches(const Rect& area) const;

    [[nodiscard]] const std::array<Ray, directions>& rays() const { return rays_; }

private:
    void block(const ShadowGeometry::Segment& segment, float lamp_height);

    glm::vec2 centre_;
    float radius_;
    std::array<Ray, directions> rays_{};
};

}  // namespace undercroft
