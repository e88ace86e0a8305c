#pragma once

#include <glm/mat4x4.hpp>

#include "engine/render/frame.h"
#include "engine/render/shader.h"
#include "engine/scene/ground.h"
#include "engine/scene/lighting/atmosphere.h"

namespace undercroft {

/// Where a piece is, to the land. The top of a shaft is seen both from above and from below.
enum class Stratum : std::uint8_t { surface, threshold, buried, gone };

/// Which pieces a frame has in it, wherever they are seen from.
struct InstanceFilter {
    float lowest = 0;
    float highest = 0;

    std::array<float, layer_count> hidden{};
    bool lifts_ceilings = false;

    Stratum first = Stratum::surface;
    Stratum last = Stratum::buried;

    /// The share of each chunk's instances of it that is drawn.
    [[nodiscard]] float share_of(const Drawable& drawable) const {
        return drawable.is_ceiling && lifts_ceilings ? 0 : 1 - hidden[drawable.layer];
    }

    [[nodiscard]] bool spans(float height) const { return height >= lowest && height <= highest; }

    /// For an instance whose middle is at `height`, and that comes `order` of the way, from 0 up to
    /// 1, through those of its layer in its chunk.
    [[nodiscard]] bool shows(const Drawable& drawable, float height, float order) const {
        return order < share_of(drawable) && height <= highest &&
               height >= lowest - (drawable.joins_storeys ? storey_height_m : 0);
    }

    bool operator==(const InstanceFilter&) const = default;
};

/// A point of view that instances are culled for, and given their detail by.
struct CullView {
    glm::mat4 clip{1};
    glm::vec3 eye{};
    float sight_m = std::numeric_limits<float>::max();

    /// How many pixels a metre covers: in perspective, when it is a metre from the eye.
    float pixels_per_metre = 0;
    bool is_perspective = false;

    /// The draw distances `near` and `middle`, and where thinning begins.
    float near_m = 0;
    float middle_m = std::numeric_limits<float>::max();
    float thinning_m = std::numeric_limits<float>::max();

    bool is_lamp = false;  ///< It does not see the stand that it sits on.
    bool stops_at_walls = false;

    /// 0 for what is drawn as far as can be seen.
    [[nodiscard]] float reach_of(DrawDistance distance) const {
        return distance == DrawDistance::near     ? near_m
               : distance == DrawDistance::middle ? middle_m
                                                  : 0;
    }

    bool operator==(const CullView&) const = default;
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

    InstanceFilter filter;
    glm::vec2 depth_range{};     ///< The near and far planes.
    std::optional<Shaft> shaft;  ///< The nearest, in render space. No other can be seen into.
    GridRect tile;
    glm::ivec2 picture_size;
    CullView cull_view;

private:
    void aim_cull_view();
};

}  // namespace undercroft
