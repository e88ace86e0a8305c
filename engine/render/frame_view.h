#pragma once

#include <glm/mat4x4.hpp>

#include "engine/render/frame.h"
#include "engine/render/shader.h"
#include "engine/scene/ground.h"
#include "engine/scene/lighting/atmosphere.h"

namespace undercroft {

/// Where a piece is, to the land. The top of a shaft is seen both from above and from below.
enum class Stratum : std::uint8_t { surface, threshold, buried };

/// Which pieces a frame has in it, wherever they are seen from.
struct PieceFilter {
    float lowest = 0;
    float highest = 0;

    /// For each role, the share of each chunk's list that is drawn.
    std::array<float, role_count> shares{};

    Stratum first = Stratum::surface;
    Stratum last = Stratum::buried;

    /// For a piece whose middle is at `height`, and that comes `order` of the way, from 0 up to 1,
    /// through those of its role in its chunk.
    [[nodiscard]] bool shows(Role role, float height, float order) const {
        return order < shares[static_cast<std::size_t>(role)] && height <= highest &&
               height >= lowest - (role == Role::stairs ? storey_height_m : 0);
    }

    /// Whether even the last of them to be built is drawn.
    [[nodiscard]] bool shows_all(Role role, float height) const {
        return shows(role, height, 0.999F);
    }

    bool operator==(const PieceFilter&) const = default;
};

/// A point of view that instances are culled for, and given their detail by.
struct Lens {
    glm::mat4 clip{1};
    glm::vec3 eye{};
    float sight_m = std::numeric_limits<float>::max();

    /// How many pixels a metre covers: in perspective, when it is a metre from the eye.
    float pixels_per_metre = 0;
    bool is_perspective = false;

    float cover_m = 0;  ///< How far off ground cover is still drawn.
    float bush_m = std::numeric_limits<float>::max();
    float thinning_m = std::numeric_limits<float>::max();  ///< Further off, fewer and larger trees
                                                           ///< stand for a wood.
    bool is_lamp = false;  ///< It does not see the torch or the candlestick that it sits on.
    std::uint8_t tag = 0;  ///< Handed to the vertex shader with each instance.
    bool stops_at_walls = false;

    bool operator==(const Lens&) const = default;
};

/// What the passes need of a frame.
///
/// They all work in render space, whose origin is the corner of the camera's chunk. Numbers there
/// are small wherever the camera is, and chunk offsets are exact, so neighbours meet without
/// cracks.
struct FrameView {
    /// `is_roofless` says that the level was built without its ceilings. `sea` is its level, if
    /// there is land.
    explicit FrameView(const Frame& from, bool is_roofless = false, std::optional<float> sea = {});

    /// The view of some pixels of the picture, when that is drawn `whole` pixels in size. They are
    /// counted from its lower left.
    [[nodiscard]] FrameView part(const GridRect& pixels, glm::ivec2 whole) const;

    /// The same view, for what is seen through a doorway: it is under the sky.
    [[nodiscard]] FrameView out_of_doors() const;

    /// Uses a shader, with the uniforms of view.glsl, air.glsl, depth.glsl and display.glsl set.
    void use(Shader& shader, bool has_firelight = true) const;

    [[nodiscard]] bool is_over_land() const { return sea_level.has_value(); }

    /// Whether all of a box is too near the edge of what is loaded to be seen.
    [[nodiscard]] bool is_lost_in_haze(const Bounds& box) const;

    /// Half the picture's size in metres, that far in front of the camera.
    [[nodiscard]] glm::vec2 half_view_at(float range) const;

    const Frame& frame;
    QualitySettings settings;
    Atmosphere atmosphere;
    ChunkCoord anchor;

    /// 0 with the camera under the roof; 1 well above it, where ceilings are lifted off.
    float outside = 1;

    /// 0 where torches are all the light there is; 1 under the sky.
    float daylight = 1;

    /// Indoors, the whole level is within sight, so what lies past it can only be the open air.
    bool sees_out = false;

    /// Set where there is land in sight, which has sea round it in place of the abyss.
    std::optional<float> sea_level;

    PieceFilter filter;
    glm::vec2 depth_range{};     ///< The near and far planes.
    std::optional<Shaft> shaft;  ///< The nearest, in render space. No other can be seen into.
    GridRect tile;
    glm::ivec2 picture_size;
    Lens lens;

private:
    void aim_lens();
};

}  // namespace undercroft
