#pragma once

#include <glm/mat4x4.hpp>

#include "engine/render/frame.h"

namespace undercroft {

class Shader;

/// What the passes need of a frame's camera.
///
/// They all work in render space, whose origin is the corner of the camera's chunk. Numbers there
/// are small wherever the camera is, and chunk offsets are exact, so neighbours meet without
/// cracks.
struct FrameView {
    explicit FrameView(const Frame& from);

    /// How many pixels a metre covers, that far from the eye.
    [[nodiscard]] float pixels_per_metre(float distance) const;

    /// Whether a piece is drawn whose middle is at `height`, and that comes `order` of the way,
    /// from 0 up to 1, through its chunk's list.
    [[nodiscard]] bool shows(Role role, float height, float order) const;

    /// Sets the uniforms that shaders/view.glsl declares.
    void apply(const Shader& shader) const;

    const Frame& frame;
    ChunkCoord anchor;
    glm::vec3 eye{};
    glm::mat4 clip{1};

    /// The tile's lower left corner and size, as fractions of the picture.
    glm::vec4 tile{};

    /// 0 under the roof, lit by torches and closed in by darkness; 1 well above it, in daylight.
    float openness = 1;

    /// Beyond this everything is lost in fog, and is not drawn.
    float sight_m = 0;
};

}  // namespace undercroft
